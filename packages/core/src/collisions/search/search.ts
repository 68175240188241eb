/**
 * Finds a frame's touches, in order. Whatever it keeps is a cache: it must give the same touches as trying every pair
 * after every touch, which is what the tests' oracle does.
 */
export interface TouchSearch {
  /** Told whenever an object is about to start a new leg, in the move or outside it. */
  stir(object: number): void;
  /** Told that the whole state has been replaced. */
  restore(): void;
  /** Brings what it keeps of the alert objects up to date. */
  catchUp(): void;
  /** For how many moves an object may go straight on before it must be alert. */
  framesCovered(object: number): number;
  /** Starts a move. */
  begin(): void;
  /** Puts the next touch in the simulation's contact. False when the move has no more. */
  next(): boolean;
  /**
   * Lists in `found` at least each partner and each `unless` object that takes part and is now within `reach` pixels
   * of an object's box, in any order. Returns how many it listed.
   */
  near(object: number, reach: number): number;
  readonly found: Int32Array;
}

/** Stands in while a game is being set up. */
export const NO_SEARCH: TouchSearch = {
  stir() {},
  restore() {},
  catchUp() {},
  framesCovered: () => 0,
  begin() {},
  next: () => false,
  near: () => 0,
  found: new Int32Array(0),
};

/** Knows which objects are near enough to be worth testing. */
export interface Space {
  stir(object: number): void;
  restore(): void;
  /** Makes the list of pairs hold at least every pair of partners that can touch on their present legs, each once. */
  prepare(): void;
  framesCovered(object: number): number;
  /** As the search's `near`, but for all the way that the object has yet to go if `ahead`. */
  near(object: number, reach: number, ahead: boolean): number;
  readonly found: Int32Array;
}
