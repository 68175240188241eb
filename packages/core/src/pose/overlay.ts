// How a joint is turned.
/** By its own angles: no clip has a say. */
export const OWN = 0;
export const BY_ANGLES = 1;
export const BY_ROTATION = 2;

/** What clips make of each part, before limits. It follows from the state, and is no part of it. */
export interface Overlay {
  readonly forms: Uint8Array;
  /** Three for each part, which count if it is `BY_ANGLES`. */
  readonly angles: Float64Array;
  /** Four for each part, which count if it is `BY_ROTATION`. */
  readonly rotations: Float64Array;
  /** Three for each part. */
  readonly positions: Float64Array;
}

/** What a pose needs of the clips that play over it. */
export interface Overlayer {
  /** Up to date for this part, or for all of them. */
  overlay(part?: number): Overlay;
  /** Whether a clip that is playing has a say in a joint's angles. */
  turns(joint: number): boolean;
  /** Takes a joint's angles out of the clips that are playing. */
  release(joint: number): void;
}
