// A definition's commands and tests, compiled to closures over one simulation.

import type { Source } from "@tagcade/model";

/** Does something for `self`, the acting object, which is -1 in a state. */
export type Run = (self: number) => void;

/** Gives a live value for `self`. */
export type Value = (self: number) => number;

export interface CompiledRule {
  /** One bit for each edge or side on which it runs. */
  readonly sides: number;
  /** The class that the other object must have, or `NO_CLASS`. */
  readonly class: number;
  /** The other object's index must be at least `start`, and below `end`. */
  readonly start: number;
  readonly end: number;
  /** The class of its `unless`, or `NO_CLASS`. */
  readonly unless: number;
  /** Its `unless`, `sprite`, `slower` and `faster`, if it has any. */
  readonly passes: ((self: number, speed: number) => boolean) | undefined;
  /** Only its `sprite`, if it has one. */
  readonly hasLook: ((self: number) => boolean) | undefined;
  readonly carries: boolean;
  /** It has no filter and only wraps, so it does not run until the object is wholly outside. */
  readonly onlyWraps: boolean;
  readonly run: Run;
  /** Only its `stick`, if it has one. */
  readonly stick: Run | undefined;
  readonly source: Source;
}

/** What an action does for as long as it is held. Its verbs add to these lists as they are compiled. */
export interface Held {
  /** Signed speeds along x, and along y. */
  readonly moves: readonly [Value[], Value[]];
  /** The side that each of its moves faces, in order. */
  readonly ways: number[];
  /** Run in each frame, before `pushes`. */
  readonly turns: Run[];
  /** Run in each frame, to add to the simulation's `push`. */
  readonly pushes: Run[];
}

export interface CompiledAction extends Held {
  readonly holds: boolean;
  readonly run: Run;
  /** Only its `move` commands, which set a velocity as the hold begins. */
  readonly takeUp: Run;
}

export interface CompiledTimer {
  readonly repeats: boolean;
  readonly seconds: Value;
  readonly run: Run;
}

export interface CompiledRole {
  readonly edgeRules: readonly CompiledRule[];
  readonly touchRules: readonly CompiledRule[];
  readonly actions: readonly CompiledAction[];
  readonly timers: readonly CompiledTimer[];
  /** One bit for each edge where a rule has a `stick`, and where one has a `wrap`. */
  readonly stickyEdges: number;
  readonly wrappingEdges: number;
  /** For each axis, whether an action moves it along that. */
  readonly walks: readonly boolean[];
}

export interface CompiledBinding {
  readonly run: Run;
  /** Only the held commands of what it triggers. */
  readonly takeUp: Run;
}

export interface CompiledCondition {
  readonly holds: () => boolean;
  readonly run: Run;
  readonly source: Source;
}

export interface CompiledState {
  readonly keys: readonly string[];
  /** The object that the view follows, or -1. */
  readonly camera: number;
  /** By key. */
  readonly bindings: readonly (CompiledBinding | undefined)[];
  readonly conditions: readonly CompiledCondition[];
  readonly timers: readonly CompiledTimer[];
}

/** An object that can show a number. */
export interface CompiledNumber {
  readonly object: number;
  /** By look. */
  readonly values: readonly (Value | undefined)[];
  /** What places again each half of a position that names its size. */
  readonly followers: (() => void)[];
}

/** The compiled game, and for each part of a frame the objects that it can concern, in order. */
export interface Program {
  readonly roles: CompiledRole[];
  readonly states: CompiledState[];
  readonly numbers: CompiledNumber[];
  /** For each object: see `collisions/edges.ts`. */
  readonly edgeNeeds: Uint8Array;
  readonly animated: number[];
  readonly timed: number[];
  readonly forced: number[];
  readonly riders: number[];
  readonly leapers: number[];
  /** Those with a `stick` in an edge rule. */
  readonly confined: number[];
  /** Those with actions, and a `stick` in a touch rule. */
  readonly walkers: number[];
  readonly steered: number[];
  /** Those with several looks, and a `stick` in a touch rule. */
  readonly fitted: number[];
  /** Whether any touch rule has a `stick`. */
  hasSolids: boolean;
}

export function createProgram(objectCount: number): Program {
  return {
    roles: [],
    states: [],
    numbers: [],
    edgeNeeds: new Uint8Array(objectCount),
    animated: [],
    timed: [],
    forced: [],
    riders: [],
    leapers: [],
    confined: [],
    walkers: [],
    steered: [],
    fitted: [],
    hasSolids: false,
  };
}
