import type { Diagnostic, Plugin, Replay, Source } from "@tagcade/core";

/** What to look for, and when to give up. */
export interface ExploreOptions {
  /** The name of one state. The search aims at it alone, and ends there. An unknown name is a `RangeError`. */
  readonly reach?: string | undefined;
  /**
   * The names of states to keep out of. A future in which one comes to the top, even for part of a frame, is a dead end.
   * An unknown name, the first state or the state of `reach` is a `RangeError`.
   */
  readonly avoid?: readonly string[] | undefined;
  /** The seed of the game and of the search; 1 unless given. */
  readonly seed?: number | undefined;
  /** The most time to take: 60, or no limit if `steps` is given. */
  readonly seconds?: number | undefined;
  /** The most frames to simulate. The same game, options and steps give the same result on any machine. */
  readonly steps?: number | undefined;
  /** The most that the search keeps, beside the game itself; 256 unless given. */
  readonly megabytes?: number | undefined;
  /** Once every state is reached, spends all that is left on rules and conditions that have not run, not just a short while. */
  readonly thorough?: boolean | undefined;
  readonly plugins?: readonly Plugin[] | undefined;
  /** An `AbortSignal`. Aborting it resolves the search with what it has. */
  readonly signal?: { readonly aborted: boolean } | undefined;
  /** Called at the start, and then about ten times a second. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** One state of the game. One that was not reached may still be reachable. */
export type StateResult = { readonly name: string; readonly source: Source } & (
  | { readonly reached: false }
  /** `replay` ends in the state, at `frame`. It has been played afresh to make sure. The way to `reach` is shortened. */
  | {
      readonly reached: true;
      readonly frame: number;
      readonly replay: Replay;
      /** The states on top between the replay's frames, or as commands ran, from the first state on, without the arrival. Each stay is listed once. */
      readonly through: readonly string[];
    }
);

/** A `<collision>`, `<condition>`, `<if>`, `<when>` or `<routine>` whose commands have not run. */
export interface Unused {
  readonly kind: "rule" | "condition" | "if" | "when" | "routine";
  readonly source: Source;
}

/** What a search has found so far. It is plain data. */
export interface Progress {
  /** Frames simulated, over all the futures tried. */
  readonly steps: number;
  readonly seconds: number;
  /** Every state, in file order. */
  readonly states: readonly StateResult[];
  /** By file and line. */
  readonly neverRan: readonly Unused[];
  /** How many others, of the same kinds, have run. */
  readonly ran: number;
  /** Each place's first fault. An error ended only the future in which it came. */
  readonly faults: readonly Diagnostic[];
}

/** What a search found. */
export interface Exploration extends Progress {
  /** `done` if it reached `reach`, or else every state that is not avoided. Otherwise, what cut it short. */
  readonly ended: "done" | "seconds" | "steps" | "signal";
}
