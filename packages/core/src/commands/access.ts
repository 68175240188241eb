import type { Field, Span } from "@tagcade/model";
import { positionOf, sizeOf } from "../objects/body.js";
import type { Simulation } from "../simulation.js";

/** Reads and writes one named value of any object of one role. */
export interface Access {
  read(object: number): number;
  /** Absent where it can only be read. */
  write?(object: number, value: number): void;
}

const FIELD_ACCESS: Readonly<Record<Field, (sim: Simulation) => Access>> = {
  width: (sim) => ({ read: (object) => sizeOf(sim, object, 0) }),
  height: (sim) => ({ read: (object) => sizeOf(sim, object, 1) }),
  x: (sim) => ({ read: (object) => positionOf(sim, object, 0) }),
  y: (sim) => ({ read: (object) => positionOf(sim, object, 1) }),
};

/** The variable of that name, or else the field, of objects with the role of `sample`. */
export function accessOf(sim: Simulation, sample: number, name: string): Access | undefined {
  const { slots } = sim;
  const places = sim.layout.variables;
  const index = sim.catalogue.variableOf(sample, name);
  if (index < 0) return Object.hasOwn(FIELD_ACCESS, name) ? FIELD_ACCESS[name as Field](sim) : undefined;
  return {
    read: (object) => slots[places[object] + index],
    write(object, value) {
      slots[places[object] + index] = value + 0;
    },
  };
}

/** Cuts a span into runs of one role, and keeps each run for which `find` gives something. */
export function byRole<T>(
  sim: Simulation,
  span: Span,
  find: (sample: number) => T | undefined,
): (Span & { found: T })[] {
  const { roleOf } = sim.catalogue;
  const runs: (Span & { found: T })[] = [];
  for (let start = span.start, end = start; start < span.end; start = end) {
    while (end < span.end && roleOf[end] === roleOf[start]) end++;
    const found = find(start);
    if (found !== undefined) runs.push({ start, end, found });
  }
  return runs;
}
