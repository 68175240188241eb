// Reading and writing a game's values by name, from outside it.

import { accessOf, byRole } from "../commands/access.js";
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

export function readerOf(sim: Simulation, name: string, owner: string | undefined): (() => number) | undefined {
  if (owner === undefined) {
    const global = sim.catalogue.globals.get(name);
    return global === undefined ? undefined : () => sim.slots[sim.layout.globals + global];
  }
  const object = sim.catalogue.spans.get(owner)?.start;
  if (object === undefined) return undefined;
  const read = accessOf(sim, object, name)?.read;
  if (read) return () => read(object);
  return name === "inPlay" ? () => (isInPlay(sim, object) ? 1 : 0) : undefined;
}

export function setByName(sim: Simulation, name: string, value: number): void {
  if (!Number.isFinite(value)) throw new RangeError(`"${name}" cannot be set to ${value}.`);
  const global = sim.catalogue.globals.get(name);
  if (global !== undefined) sim.slots[sim.layout.globals + global] = value + 0;
  else if (!setOnObjects(sim, name, value)) throw new RangeError(`There is no variable "${name}" to set.`);
  updateNumbers(sim);
}

/** Both the owner and the variable may hold dots. The longest owner that fits wins. */
function setOnObjects(sim: Simulation, name: string, value: number): boolean {
  for (let dot = name.lastIndexOf("."); dot > 0; dot = name.lastIndexOf(".", dot - 1)) {
    const span = sim.catalogue.spans.get(name.slice(0, dot)) ?? { start: 0, end: 0 };
    const runs = byRole(sim, span, (sample) => accessOf(sim, sample, name.slice(dot + 1))?.write);
    for (const { start, end, found } of runs) for (let object = start; object < end; object++) found(object, value);
    if (runs.length > 0) return true;
  }
  return false;
}
