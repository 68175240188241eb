// Reading and writing a game's values by name, from outside it.

import type { Variable } from "@tagcade/model";
import { byRole, splitsOf } from "../definition/names.js";
import type { Parts } from "../frame/feature.js";
import { textOf } from "../objects/looks.js";
import type { State } from "../state/state.js";
import type { Assembly } from "./assemble.js";
import type { ObjectReport } from "./game.js";

/** The values in the slots from `at` on, under their names. */
export const readVariables = ({ slots }: State, variables: readonly Variable[], at: number): Record<string, number> =>
  Object.fromEntries(variables.map(({ name }, index) => [name, slots[at + index]]));

export function reportOn(objects: Parts, object: number): ObjectReport {
  const { definition, state, bodies, looks, headings } = objects;
  const { name, class: className, groups, variables, heading } = definition.objects[object];
  const sprite = looks.spriteOf(object);
  const text = textOf(sprite);
  return {
    name,
    ...(className !== undefined && { class: className }),
    groups: [...groups],
    x: bodies.positionOf(object, 0),
    y: bodies.positionOf(object, 1),
    vx: bodies.velocityOf(object, 0),
    vy: bodies.velocityOf(object, 1),
    width: bodies.sizeOf(object, 0),
    height: bodies.sizeOf(object, 1),
    inPlay: bodies.isInPlay(object),
    active: bodies.isActive(object),
    ...(objects.drawing.isStill?.(object) && { still: true }),
    variables: readVariables(state, variables, objects.variables.places[object]),
    ...(heading !== undefined && { heading: headings.headingOf(object) }),
    ...(sprite.name !== undefined && { look: sprite.name }),
    ...(text !== undefined && { text }),
  };
}

export function readerOf(parts: Parts, name: string, owner: string | undefined): (() => number) | undefined {
  const { names, values, bodies } = parts;
  if (owner === undefined) {
    if (names.globals.has(name)) {
      const { read } = values.accessOfGlobal(name);
      return () => read(-1);
    }
    for (const [first, rest] of splitsOf(name)) {
      const read = readerOf(parts, rest, first);
      if (read) return read;
    }
    return undefined;
  }
  if (name === "map" && parts.definition.levels?.some((level) => level.name === owner)) {
    const map = values.compile({ op: "map", level: owner }, -1, parts.definition.states[0].source);
    return () => map(-1);
  }
  const object = names.spans.get(owner)?.start;
  if (object === undefined) return undefined;
  const access = values.accessOf(object, name);
  if (access && (access.isOf?.(object) ?? true)) return () => access.read(object);
  return name === "inPlay" ? () => (bodies.isInPlay(object) ? 1 : 0) : undefined;
}

export function writerOf({ names, values }: Parts, name: string): ((value: number) => void) | undefined {
  if (names.globals.has(name)) return (value) => values.accessOfGlobal(name).write(-1, value);
  for (const [owner, variable] of splitsOf(name)) {
    const span = names.spans.get(owner) ?? { start: 0, end: 0 };
    const runs = byRole(names, span, (sample) => values.accessOf(sample, variable)?.write);
    if (runs.length === 0) continue;
    return (value) => {
      for (const { start, end, found } of runs) for (let object = start; object < end; object++) found(object, value);
    };
  }
  return undefined;
}

export function setByName({ parts, stages }: Assembly, name: string, value: number, isInFrame: boolean): void {
  if (!Number.isFinite(value)) throw new RangeError(`"${name}" cannot be set to ${value}.`);
  const write = writerOf(parts, name);
  if (!write) throw new RangeError(`There is no variable "${name}" to set.`);
  // Riders follow a mount that is turned between frames too.
  if (!isInFrame) {
    parts.collisions.budget.startFrame();
    stages.findMounts?.();
  }
  write(value);
  if (!isInFrame) stages.followMounts?.();
  stages.updateNumbers?.();
}
