import type { Source } from "@tagcade/model";
import { PlayError } from "../errors/errors.js";
import type { Events } from "../events/events.js";
import type { Parts } from "../frame/feature.js";

export const MOST_STEPS = 10_000_000;
const DEEPEST = 1000;

/**
 * The slots of the lists and expressions that are running, as one stack, and the count of the work that they do.
 * A loop keeps what it has yet to do on the same stack, above its frame. It is empty between frames of the game.
 */
export class Frames {
  /** Slot `n` of the present frame is at `base + n`. The array is replaced as the stack grows. */
  slots = new Float64Array(256);
  base = 0;
  top = 0;
  /** How many commands, rounds and objects this frame of the game has taken. */
  steps = 0;
  /** How many calls and triggers are running. */
  depth = 0;
  /** How many slots have been named by what is being compiled. */
  #size = 0;
  readonly #events: Events;

  constructor(events: Events) {
    this.#events = events;
  }

  /** Whatever compiles a use of a slot says so here, which is how a frame's size is found. Gives the slot. */
  claim(slot: number): number {
    this.#size = Math.max(this.#size, slot + 1);
    return slot;
  }

  /** Compiles things that share one frame, and gives its size too. */
  measure<T>(compile: () => T): [compiled: T, size: number] {
    const outer = this.#size;
    this.#size = 0;
    const measured: [T, number] = [compile(), this.#size];
    this.#size = outer;
    return measured;
  }

  /** Compiles something that has a new frame each time that it runs. */
  enclose<T>(compile: () => (self: number) => T): (self: number) => T {
    const [run, size] = this.measure(compile);
    if (size === 0) return run;
    return (self) => {
      const outer = this.enter(size);
      const result = run(self);
      this.leave(outer);
      return result;
    };
  }

  /** Makes a frame of zeros the present one. Gives what `leave` takes. */
  enter(size: number): number {
    const outer = this.base;
    this.base = this.top;
    for (let slot = 0; slot < size; slot++) this.push(0);
    return outer;
  }

  leave(outer: number): void {
    this.top = this.base;
    this.base = outer;
  }

  push(value: number): void {
    if (this.top === this.slots.length) {
      const { slots } = this;
      this.slots = new Float64Array(slots.length * 2);
      this.slots.set(slots);
    }
    this.slots[this.top++] = value;
  }

  pop(): number {
    return this.slots[--this.top];
  }

  /** Counts some steps, and stops the game at `source` if the frame has had too many. */
  spend(steps: number, source: Source): void {
    this.steps += steps;
    if (this.steps > MOST_STEPS)
      throw this.#errorAt(
        "10,000,000 commands, rounds and objects tried",
        "see that this ends, or do less in one frame",
        source,
      );
  }

  /** A call or a trigger begins. It takes one off `depth` when it ends. */
  descend(source: Source): void {
    this.spend(1, source);
    if (++this.depth > DEEPEST) throw this.tooDeepAt(source);
  }

  tooDeepAt(source: Source): PlayError {
    return this.#errorAt("1,000 calls and triggers inside one another", "give this an if that ends it", source);
  }

  /** Runs something with a count of its own, and leaves all as it was. */
  apart(work: () => void): void {
    const { base, top, steps } = this;
    this.steps = 0;
    try {
      work();
    } finally {
      this.base = base;
      this.top = top;
      this.steps = steps;
    }
  }

  /** Starts a frame of the game, perhaps after one that a limit stopped. */
  clear(): void {
    this.base = this.top = this.steps = this.depth = 0;
  }

  #errorAt(limit: string, fix: string, source: Source): PlayError {
    const message = `frame ${this.#events.frame} passed the limit of ${limit}: ${fix}`;
    return new PlayError({ severity: "error", code: "frame-limit", message, ...source });
  }
}

const FRAMES = new WeakMap<object, Frames>();

/** A game's frames, which the first feature to ask for them makes. Ask in `start`. */
export function framesOf({ values, events, collisions }: Parts): Frames {
  const known = FRAMES.get(values);
  if (known) return known;
  const frames = new Frames(events);
  FRAMES.set(values, frames);
  values.enclose = (compile) => frames.enclose(compile);
  values.apart = (work) => frames.apart(work);
  values.tryLive = (value, self, source) => {
    try {
      return value(self);
    } catch (error) {
      if (!(error instanceof PlayError)) throw error;
      const fault = `drawing frame ${events.frame} passed the limit of 10,000,000 objects tried, so this took its default`;
      events.warn("frame-limit", `${fault}: work it out once, in a variable`, source);
      return Number.NaN;
    }
  };
  collisions.budget.onStartFrame = () => frames.clear();
  return frames;
}
