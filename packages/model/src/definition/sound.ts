/** The shapes of wave that a note can have. */
export const WAVES = ["square", "triangle", "sawtooth", "sine", "noise"] as const;

/** One of `WAVES`. */
export type Wave = (typeof WAVES)[number];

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
