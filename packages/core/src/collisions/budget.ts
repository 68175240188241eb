import type { ObjectDefinition } from "@tagcade/model";
import { PlayError } from "../errors/errors.js";
import type { Events } from "../events/events.js";
import type { Objects } from "../objects/objects.js";

/** The most work that one frame may do. Past any of these, `step` throws a `PlayError`. */
export interface PlayLimits {
  /** 100,000 unless given. */
  readonly touches: number;
  /** 1,000,000 unless given. */
  readonly nearbyPairs: number;
  /** 100,000,000 unless given. */
  readonly pairTests: number;
}

const LIMITS: PlayLimits = { touches: 100_000, nearbyPairs: 1_000_000, pairTests: 100_000_000 };

const LIMITED: Readonly<Record<keyof PlayLimits, string>> = {
  touches: "touches",
  nearbyPairs: "nearby pairs",
  pairTests: "pair tests",
};

/** The limits in force. One that is `undefined` keeps its default, and `Infinity` lifts it. */
export function limitsFrom(given: Partial<PlayLimits> | undefined): PlayLimits {
  const limit = (name: keyof PlayLimits): number => {
    const value = given?.[name] ?? LIMITS[name];
    if (typeof value !== "number")
      throw new RangeError(`The limit "${name}" must be a number, and its type is ${typeof value}.`);
    if (!(value >= 0)) throw new RangeError(`The limit "${name}" must be a number from 0, and it is ${value}.`);
    return value;
  };
  return { touches: limit("touches"), nearbyPairs: limit("nearbyPairs"), pairTests: limit("pairTests") };
}

/** About a second's work, in the time that it takes to compare two boxes. */
const MOST_WORK = 1e8;

/** Holds a frame to its limits. */
export class Budget {
  readonly limits: PlayLimits;
  /** Told when the counts start again. */
  onStartFrame: (() => void) | undefined;
  readonly #objects: readonly ObjectDefinition[];
  readonly #events: Events;
  #tests = 0;
  #work = 0;

  constructor({ definition, events }: Objects, limits: Partial<PlayLimits> | undefined) {
    this.limits = limitsFrom(limits);
    this.#objects = definition.objects;
    this.#events = events;
  }

  startFrame(): void {
    this.#tests = this.#work = 0;
    this.onStartFrame?.();
  }

  /** Counts toward the limit on pair tests: some tests, and what they and the work around them cost. */
  spend(tests: number, cost: number, object: number): void {
    const most = this.limits.pairTests;
    this.#tests += tests;
    this.#work += cost;
    if (this.#tests > most || (this.#work > MOST_WORK && this.#work > most)) throw this.errorAt("pairTests", object);
  }

  /** The error that stops a game at one of its limits. */
  errorAt(limit: keyof PlayLimits, object: number): PlayError {
    const { name, source } = this.#objects[object];
    const most = String(this.limits[limit]).replace(/\B(?=(\d{3})+$)/g, ",");
    const fix = "spread such objects out, slow them down, or give them rules that select fewer others";
    const message = `frame ${this.#events.frame} passed the limit of ${most} ${LIMITED[limit]}, at "${name}": ${fix}`;
    return new PlayError({ severity: "error", code: "frame-limit", message, ...source });
  }
}
