import type { Field, Source, Span } from "@tagcade/model";
import { warn } from "../faults.js";
import { flagsOf, placeOn, positionOf, setVelocityOn, sizeOf, velocityOf } from "../objects/body.js";
import { headingOf, setHeading } from "../objects/heading.js";
import { BOTTOM, LEFT, RIGHT, TOP } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { BLOCKED } from "../state/fields.js";

/** Reads and writes one named value of any object of one role. */
export interface Access {
  read(object: number): number;
  /** Absent where it can only be read. */
  write?(object: number, value: number): void;
}

const position =
  (axis: number) =>
  (sim: Simulation): Access => ({
    read: (object) => positionOf(sim, object, axis),
    write: (object, value) => placeOn(sim, object, axis, value),
  });

const velocity =
  (axis: number) =>
  (sim: Simulation): Access => ({
    read: (object) => velocityOf(sim, object, axis),
    write: (object, value) => setVelocityOn(sim, object, axis, value),
  });

const blocked =
  (side: number) =>
  (sim: Simulation): Access => ({ read: (object) => (flagsOf(sim, object) & (BLOCKED << side) ? 1 : 0) });

const FIELD_ACCESS: Readonly<Record<Field, (sim: Simulation) => Access>> = {
  width: (sim) => ({ read: (object) => sizeOf(sim, object, 0) }),
  height: (sim) => ({ read: (object) => sizeOf(sim, object, 1) }),
  x: position(0),
  y: position(1),
  vx: velocity(0),
  vy: velocity(1),
  heading: (sim) => ({
    read: (object) => headingOf(sim, object),
    write: (object, value) => setHeading(sim, object, value),
  }),
  "blocked.top": blocked(TOP),
  "blocked.bottom": blocked(BOTTOM),
  "blocked.left": blocked(LEFT),
  "blocked.right": blocked(RIGHT),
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

/** The named value of the object being touched, whose role is known only then. One that lacks it is reported at `source`. */
export function accessOfOther(sim: Simulation, name: string, source: Source): () => Access | undefined {
  const known = new Map<number, Access | undefined>();
  return () => {
    const role = sim.catalogue.roleOf[sim.other];
    if (!known.has(role)) known.set(role, accessOf(sim, sim.other, name));
    const access = known.get(role);
    if (!access)
      warn(
        sim,
        "missing-variable",
        `"${sim.definition.objects[sim.other].name}" has no variable "${name}", so this was skipped; narrow the rule with class or object`,
        source,
      );
    return access;
  };
}

/** For globals: what stands for the object is the slot itself. */
export function accessOfSlots({ slots }: Simulation): Access {
  return {
    read: (slot) => slots[slot],
    write(slot, value) {
      slots[slot] = value + 0;
    },
  };
}
