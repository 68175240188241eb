// Where format 1 kept each number, under the names that format 2 gives them. Nothing here may ever change.

import {
  type GameDefinition,
  indexPaths,
  type ObjectDefinition,
  type Part,
  type Rig,
  type WorldDefinition,
} from "@tagcade/model";
import { isSettled, roleUses } from "../definition/uses.js";
import { damaged } from "../errors/errors.js";

type Sections = Record<string, unknown>;
type Names1 = readonly (string | undefined)[];

const CLOCK = ["frame", "seed", "random1", "random2", "random3", "random4", "pointerX", "pointerY"];
const LEAP = ["hopAxis", "hopDistance", "jumpAxis", "jumpDistance", "jumpSteps", "jumpTaken", "jumpOrigin"];
const JOINT_1 = ["x", "y", "z", "from.x", "from.y", "from.z", "goal.x", "goal.y", "goal.z", "frames", "taken"];

/** By the bit, from the lowest. The others followed from the rest, or never outlasted a frame. */
const FLAG_BITS = Object.entries({
  inPlay: 0,
  enabled: 2,
  airborne: 3,
  leaping: 5,
  carried: 7,
  round: 8,
  posed: 11,
  "blocked.top": 13,
  "blocked.bottom": 14,
  "blocked.left": 15,
  "blocked.right": 16,
  "resuming.x": 23,
  "resuming.y": 24,
});

const unnamed = (count: number): Names1 => Array.from({ length: count });
const numbered = ({ length }: readonly unknown[]): Names1 => Array.from({ length }, (_, index) => `${index + 1}`);
const namesOf = (items: readonly { readonly name: string }[]): Names1 => items.map(({ name }) => name);

/** Reads a snapshot's numbers from first to last. */
class Cursor {
  readonly #numbers: readonly number[];
  #at = 0;

  constructor(numbers: readonly number[]) {
    this.#numbers = numbers;
  }

  /** Takes a number for each field, and keeps those that have a name. */
  record(fields: Names1): Record<string, number> {
    this.#at += fields.length;
    const values = this.#numbers.slice(this.#at - fields.length, this.#at);
    return Object.fromEntries(fields.flatMap((name, field) => (name === undefined ? [] : [[name, values[field]]])));
  }

  table<T extends { readonly name: string }>(
    owners: readonly T[],
    fieldsOf: (owner: T) => Names1,
  ): Record<string, Record<string, number>> {
    return Object.fromEntries(
      owners.flatMap((owner) => {
        const fields = fieldsOf(owner);
        return fields.length === 0 ? [] : [[owner.name, this.record(fields)]];
      }),
    );
  }

  /** The header, which came last. */
  finish(): Record<string, number> {
    if (this.#at + CLOCK.length !== this.#numbers.length)
      throw damaged("snapshot", "it has too many numbers, or too few");
    return this.record(CLOCK);
  }
}

/** An object with any starting value that was not known at load kept them all. */
function startFields({
  position,
  velocity,
  heading,
  acceleration,
  drag,
  variables,
  sprites,
}: ObjectDefinition): Names1 {
  const values = {
    x: position.x,
    y: position.y,
    vx: velocity.x,
    vy: velocity.y,
    heading,
    "acceleration.x": acceleration?.x,
    "acceleration.y": acceleration?.y,
    drag,
    width: 0,
    height: 0,
    ...Object.fromEntries(variables.map(({ name, value }) => [`self.${name}`, value])),
  };
  const fields = Object.entries(values).map(([name, value]) => (typeof value === "object" ? name : undefined));
  return fields.some(Boolean) || !sprites.every(isSettled) ? fields : [];
}

/** The parts of some rigs, each under its stored name. */
export function partsOf(definition: GameDefinition | WorldDefinition): { name: string; part: Part }[] {
  const named = ({ parts }: Rig, prefix: string): { name: string; part: Part }[] => {
    const paths = indexPaths(parts);
    return parts.map((part, index) => ({
      name: prefix + (part.name === undefined ? `#${index}` : paths.of(index)),
      part,
    }));
  };
  if (definition.kind === "world") return named(definition, "");
  const { objects, rigs = [] } = definition;
  return objects.flatMap(({ name, sprites: [sprite] }) =>
    sprite.kind === "puppet" ? named(rigs[sprite.rig], `${name}.`) : [],
  );
}

/** Gives the numbers of a snapshot their names. */
export function nameNumbers(definition: GameDefinition | WorldDefinition, numbers: readonly number[]): Sections {
  const cursor = new Cursor(numbers);
  const readJoints = (): unknown =>
    cursor.table(partsOf(definition), ({ part }) => (part.kind === "joint" ? JOINT_1 : []));
  if (definition.kind === "world") return { joints: readJoints(), clock: cursor.finish() };

  const { objects, roles, states, variables, draws } = definition;
  const each = (has: (object: ObjectDefinition) => unknown, fields: Names1): Record<string, Record<string, number>> =>
    cursor.table(objects, (object) => (has(object) ? fields : []));
  const usesAny = (...verbs: string[]): ((object: ObjectDefinition) => boolean) => {
    const uses = roles.map((role) => roleUses(role, ...verbs));
    return ({ role }) => uses[role];
  };
  const mapTable = (
    table: Record<string, Record<string, number>>,
    change: (row: Record<string, number>) => object,
  ): object => Object.fromEntries(Object.entries(table).map(([name, row]) => [name, change(row)]));

  const bodies = each(Boolean, ["x", "y", undefined, undefined, "width", "height", undefined, "flags"]);
  const motion = each(Boolean, ["vx", "vy", "carryX", "carryY"]);
  const globals = cursor.record([...namesOf(variables), ...unnamed(variables.length + draws.length)]);
  const stateTimers = cursor.table(states, ({ timers }) => numbered(timers));
  const own = cursor.table(objects, (object) => namesOf(object.variables));
  const timers = cursor.table(objects, ({ role }) => numbered(roles[role].timers));
  // How many keys held each action, which the list of holds also tells.
  cursor.table(objects, ({ role }) => unnamed(roles[role].actions.length));
  const forces = each(({ acceleration, drag }) => acceleration || drag, ["x", "y", "drag"]);
  const headings = each(({ heading }) => heading !== undefined, ["degrees"]);
  const facings = each(({ facing }) => facing, ["side"]);
  const looks = each(({ sprites }) => sprites.length > 1, ["sprite", "ticks"]);
  const animated = objects.filter(({ animation, sprites }) => animation && sprites.length > 1);
  return {
    boxes: mapTable(bodies, ({ flags: _, ...box }) => box),
    flags: mapTable(bodies, ({ flags }) =>
      Object.fromEntries(FLAG_BITS.map(([name, bit]) => [name, ((flags >> bit) & 1) === 1])),
    ),
    motion,
    globals,
    stateTimers,
    variables: own,
    timers,
    forces,
    headings,
    facings,
    looks: mapTable(looks, ({ sprite }) => ({ sprite })),
    animation: Object.fromEntries(animated.map(({ name }) => [name, { ticks: looks[name].ticks }])),
    // These are read in the order in which they stand here.
    numbers: each(({ sprites }) => sprites.some(({ kind }) => kind === "number"), ["value", "placedBy"]),
    leaps: each(usesAny("hop", "jump"), LEAP),
    starts: cursor.table(objects, startFields),
    joints: readJoints(),
    steering: each(usesAny("steer"), ["way", "pace", "target"]),
    clock: cursor.finish(),
  };
}
