// The forms in which a game or a world is stored.

import type { InputEvent } from "@tagcade/model";
import type { Addressed } from "../events/game-event.js";

/** An input event, and the frame that takes it. */
export type ReplayEvent = InputEvent & { readonly frame: number };

/** A program's call of `set`, or of `send`. */
export type Call = { readonly name: string; readonly value: number } | { readonly message: Addressed };

/** A call, and the frame after which it came. */
export type ReplayCall = Call & { readonly frame: number };

/** The values of `<kept>` globals, by name. */
export type KeptValues = Readonly<Record<string, number>>;

/** All that is needed to play a game or a world again. It is plain JSON. */
export interface Replay {
  readonly format: 1 | 2;
  /** A hash of the definition, which ignores source places. */
  readonly definition: string;
  readonly seed: number;
  /** The kept values that it started with. Absent if the game has none. */
  readonly kept?: KeptValues;
  /** How many frames it lasts. */
  readonly frames: number;
  /** In order. */
  readonly events: readonly ReplayEvent[];
  /** In order. Absent if there were none. */
  readonly calls?: readonly ReplayCall[];
}

/** A whole moment of a game or a world. `JSON.stringify` stores it. */
export interface Snapshot {
  readonly format: 1 | 2;
  toJSON(): StoredSnapshot;
}

/** A snapshot as JSON holds it. */
export interface StoredSnapshot {
  readonly format: 1 | 2;
  /** A hash of the definition. */
  readonly definition: string;
  /** The game's hash at that moment, which shows any damage. */
  readonly hash: string;
  readonly seed?: number;
  /** The kept values that the game started with. Absent if it has none. */
  readonly kept?: KeptValues;
  /** What has changed since frame 0 with that seed and those, by section and by name. */
  readonly state?: Readonly<Record<string, unknown>>;
  /** A hash of the input that no frame has taken, which `hash` leaves out. Absent if there is none. */
  readonly queueHash?: string;
  /** How many calls of `set` and `send` came between its frame and it, which a recording needs to know. Absent if none did. */
  readonly calls?: number;
  /** Only format 1 has this list and the five that follow. */
  readonly numbers?: readonly number[];
  readonly stack?: readonly number[];
  readonly down?: readonly number[];
  readonly holds?: readonly number[];
  readonly queue?: readonly number[];
  readonly behaviours?: readonly unknown[];
}

/** What a stored snapshot says, once its envelope is checked. */
export interface SnapshotContents {
  readonly seed: number;
  readonly kept?: KeptValues | undefined;
  readonly state: unknown;
  readonly calls: number;
  /** What its state must hash to. A migration has checked its own. */
  readonly hash?: unknown;
}
