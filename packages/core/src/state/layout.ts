import { type GameDefinition, mapSprite, type ObjectDefinition } from "@tagcade/model";
import { usesVerb } from "../commands/uses-verb.js";
import { JOINT } from "../rig/pose.js";
import { skeletonOf } from "../rig/skeleton.js";
import { BODY, DRIVE, FORCE, HEADER, LEAP, LOOK, NUMBER, START_VARIABLES, STEER } from "./fields.js";

/** For each object, where one of its records starts in `slots`, or -1 if it has none. */
type Places = Int32Array;

/** Where everything of one game stands in `slots`, the part of the state that follows the bodies and drives. */
export interface Layout {
  readonly size: number;
  readonly globals: number;
  readonly globalStarts: number;
  readonly draws: number;
  /** For each state, where its timers start. */
  readonly stateTimers: readonly number[];
  readonly variables: Places;
  readonly timers: Places;
  /** One count of holders for each of its actions. */
  readonly holds: Places;
  readonly force: Places;
  readonly heading: Places;
  readonly facing: Places;
  readonly look: Places;
  readonly number: Places;
  readonly leap: Places;
  readonly starts: Places;
  readonly pose: Places;
  readonly steer: Places;
}

/** All that changes in a game. Everything else is constant, or a cache that follows from this. */
export interface State {
  /** Bodies, drives, slots and header, in that order. */
  readonly numbers: Float64Array;
  /** Indexes of states, from the floor up. */
  readonly stack: number[];
  /** The keys that are down, in the order of their presses. */
  readonly down: number[];
  /** Triples of key, object and action. */
  readonly holds: number[];
  /** Input that the next frame will take, as triples: see `frame/input.ts`. */
  readonly queue: number[];
  /** The state of each actor and each plug-in's behaviour, as JSON data. */
  readonly behaviours: unknown[];
}

/** Gives each object just the records that it needs. */
export function layOut({ objects, roles, states, variables, draws, rigs = [] }: GameDefinition): Layout {
  let size = 0;
  const take = (count: number): number => {
    size += count;
    return size - count;
  };
  const places = (sizeOf: (object: ObjectDefinition) => number): Places => {
    const found = new Int32Array(objects.length);
    for (let index = 0; index < objects.length; index++) {
      const count = sizeOf(objects[index]);
      found[index] = count > 0 ? take(count) : -1;
    }
    return found;
  };
  const leaps = roles.map((role) => usesVerb(role, "hop", "jump"));
  const steers = roles.map((role) => usesVerb(role, "steer"));
  return {
    globals: take(variables.length),
    globalStarts: take(variables.length),
    draws: take(draws.length),
    stateTimers: states.map((state) => take(state.timers.length)),
    variables: places((object) => object.variables.length),
    timers: places((object) => roles[object.role].timers.length),
    holds: places((object) => roles[object.role].actions.length),
    force: places((object) => (object.acceleration || object.drag ? FORCE : 0)),
    heading: places((object) => (object.heading === undefined ? 0 : 1)),
    facing: places((object) => (object.facing ? 1 : 0)),
    look: places((object) => (object.sprites.length > 1 ? LOOK : 0)),
    number: places((object) => (object.sprites.some(({ kind }) => kind === "number") ? NUMBER : 0)),
    leap: places((object) => (leaps[object.role] ? LEAP : 0)),
    starts: places((object) => (isKnown(object) ? 0 : START_VARIABLES + object.variables.length)),
    pose: places(({ sprites: [sprite] }) =>
      sprite.kind === "puppet" ? skeletonOf(rigs[sprite.rig]).joints.length * JOINT : 0,
    ),
    steer: places((object) => (steers[object.role] ? STEER : 0)),
    size,
  };
}

/** A state of zeros, with its four parts as views. */
export function createState(
  count: number,
  layout: Layout,
): State & Record<"bodies" | "drives" | "slots" | "header", Float64Array> {
  const slots = count * (BODY + DRIVE);
  const numbers = new Float64Array(slots + layout.size + HEADER);
  return {
    numbers,
    bodies: numbers.subarray(0, count * BODY),
    drives: numbers.subarray(count * BODY, slots),
    slots: numbers.subarray(slots, slots + layout.size),
    header: numbers.subarray(slots + layout.size),
    stack: [0],
    down: [],
    holds: [],
    queue: [],
    behaviours: [],
  };
}

function isKnown({ position, velocity, acceleration, heading, drag, variables, sprites }: ObjectDefinition): boolean {
  let known = true;
  const check = (value: unknown): void => {
    known &&= typeof value !== "object";
  };
  [position.x, position.y, velocity.x, velocity.y, acceleration?.x, acceleration?.y, heading, drag].forEach(check);
  for (const { value } of variables) check(value);
  for (const sprite of sprites) mapSprite(sprite, check);
  return known;
}
