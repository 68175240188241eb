import type { Wave } from "../values/waves.js";

/** A tune of one voice. */
export interface Sound {
  readonly name: string;
  /** From 0 to 1. */
  readonly volume: number;
  readonly notes: readonly Note[];
}

/** A tone that slides evenly in semitones from `pitch` to `to`, both in hertz, or a rest. */
export type Note =
  | { readonly wave: Wave; readonly seconds: number; readonly pitch: number; readonly to: number }
  | { readonly wave: "rest"; readonly seconds: number };
