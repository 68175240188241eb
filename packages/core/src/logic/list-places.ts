import type { Parts } from "../frame/feature.js";

/** For each game that has lists, the slot of each one's first item. */
export const LIST_PLACES = new WeakMap<Parts, Int32Array>();
