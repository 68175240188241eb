// Reading and writing a game's values by name, from outside it.

import { endRides, findMounts } from "../collisions/riding.js";
import { accessOf, accessOfSlots, byRole } from "../commands/access.js";
import { updateNumbers } from "../frame/numbers.js";
import { isActive, isInPlay, positionOf, sizeOf, velocityOf } from "../objects/body.js";
import { headingOf } from "../objects/heading.js";
import { spriteOf, textOf } from "../objects/look.js";
import type { Simulation } from "../simulation.js";
import type { ObjectReport } from "./game.js";

/** The values in the slots from `at` on, under their names. */
export function readVariables(
  sim: Simulation,
  variables: readonly { readonly name: string }[],
  at: number,
): Record<string, number> {
  return Object.fromEntries(variables.map(({ name }, index) => [name, sim.slots[at + index]]));
}

export function reportOn(sim: Simulation, object: number): ObjectReport {
  const { name, class: className, groups, variables, heading } = sim.definition.objects[object];
  const sprite = spriteOf(sim, object);
  const text = textOf(sprite);
  return {
    name,
    ...(className !== undefined && { class: className }),
    groups: [...groups],
    x: positionOf(sim, object, 0),
    y: positionOf(sim, object, 1),
    vx: velocityOf(sim, object, 0),
    vy: velocityOf(sim, object, 1),
    width: sizeOf(sim, object, 0),
    height: sizeOf(sim, object, 1),
    inPlay: isInPlay(sim, object),
    active: isActive(sim, object),
    variables: readVariables(sim, variables, sim.layout.variables[object]),
    ...(heading !== undefined && { heading: headingOf(sim, object) }),
    ...(sprite.name !== undefined && { look: sprite.name }),
    ...(text !== undefined && { text }),
  };
}

/** Each way to cut a name into an owner and a value. Both may hold dots, so the longest owner comes first. */
function* splitsOf(name: string): Generator<[owner: string, value: string]> {
  for (let dot = name.lastIndexOf("."); dot > 0; dot = name.lastIndexOf(".", dot - 1))
    yield [name.slice(0, dot), name.slice(dot + 1)];
}

export function readerOf(sim: Simulation, name: string, owner: string | undefined): (() => number) | undefined {
  if (owner === undefined) {
    const global = sim.catalogue.globals.get(name);
    if (global !== undefined) return () => sim.slots[sim.layout.globals + global];
    for (const [first, rest] of splitsOf(name)) {
      const read = readerOf(sim, rest, first);
      if (read) return read;
    }
    return undefined;
  }
  const object = sim.catalogue.spans.get(owner)?.start;
  if (object === undefined) return undefined;
  const read = accessOf(sim, object, name)?.read;
  if (read) return () => read(object);
  return name === "inPlay" ? () => (isInPlay(sim, object) ? 1 : 0) : undefined;
}

export function writerOf(sim: Simulation, name: string): ((value: number) => void) | undefined {
  const global = sim.catalogue.globals.get(name);
  if (global !== undefined) return (value) => accessOfSlots(sim).write?.(sim.layout.globals + global, value);
  for (const [owner, variable] of splitsOf(name)) {
    const span = sim.catalogue.spans.get(owner) ?? { start: 0, end: 0 };
    const runs = byRole(sim, span, (sample) => accessOf(sim, sample, variable)?.write);
    if (runs.length === 0) continue;
    return (value) => {
      for (const { start, end, found } of runs) for (let object = start; object < end; object++) found(object, value);
    };
  }
  return undefined;
}

export function setByName(sim: Simulation, name: string, value: number, isInFrame: boolean): void {
  if (!Number.isFinite(value)) throw new RangeError(`"${name}" cannot be set to ${value}.`);
  const write = writerOf(sim, name);
  if (!write) throw new RangeError(`There is no variable "${name}" to set.`);
  // Riders follow a mount that is turned between frames too.
  const rides = isInFrame ? undefined : sim.rides;
  if (rides) findMounts(sim, rides);
  write(value);
  if (rides) endRides(sim, rides);
  updateNumbers(sim);
}
