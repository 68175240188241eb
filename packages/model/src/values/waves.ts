/** The shapes of wave that a note can have. */
export const WAVES = ["square", "triangle", "sawtooth", "sine", "noise"] as const;

/** One of `WAVES`. */
export type Wave = (typeof WAVES)[number];
