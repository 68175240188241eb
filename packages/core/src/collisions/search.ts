/**
 * Finds a frame's touches, in order. Whatever it keeps is a cache: it must give the same touches as trying every pair
 * after every touch, which is what the tests' oracle does.
 */
export interface TouchSearch {
  /** Told whenever an object is about to start a new leg, in the move or outside it, and when it falls asleep. */
  markChanged(object: number): void;
  /** Told that the whole state has been replaced. If it `isPatched`, each object that changed has been marked. */
  restore(isPatched?: boolean): void;
  /** Starts a move, before the phase says so. */
  begin(): void;
  /** Puts the next touch in the contact. False when the move has no more. */
  next(): boolean;
  /** Ends a move. */
  end(): void;
  /** A hint: these objects are about to be followed. */
  expect(objects: Int32Array, from: number, to: number): void;
  /** After a move, for how many more a moving object may go straight on before it must be due. */
  follow(object: number): number;
  /**
   * Lists in `found` at least each partner and each `unless` object that takes part and is now within `reach` pixels
   * of an object's box, in any order. Returns how many it listed.
   */
  near(object: number, reach: number): number;
  readonly found: Int32Array;
}

/** Stands in while a game is being set up. */
export const NO_SEARCH: TouchSearch = {
  markChanged() {},
  restore() {},
  begin() {},
  next: () => false,
  end() {},
  expect() {},
  follow: () => 0,
  near: () => 0,
  found: new Int32Array(0),
};
