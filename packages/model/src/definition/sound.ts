import type { SoundFile } from "../values/sound-file.js";
import type { Wave } from "../values/waves.js";

/** Notes, one after another. */
export interface Voice {
  /** From 0 to 1. */
  readonly volume: number;
  readonly notes: readonly Note[];
}

/** A voice, and any that play with it, or else a file. It lasts as long as its longest voice. */
export interface Sound extends Voice {
  readonly name: string;
  /** Further voices. Absent if there are none. */
  readonly voices?: readonly Voice[];
  /** If given, it has no notes. */
  readonly file?: SoundFile;
  /** How many semitones a `<play>` has shifted it. Never set in a definition. */
  readonly semitones?: number;
}

/** A tone that slides evenly in semitones from `pitch` to `to`, both in hertz, or a rest. */
export type Note =
  | { readonly wave: Wave; readonly seconds: number; readonly pitch: number; readonly to: number }
  | { readonly wave: "rest"; readonly seconds: number };
