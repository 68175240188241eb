import type { TreeNode } from "@tagcade/model";
import type { Checking } from "../checking.js";
import type { Rigs } from "../groups/rigs.js";
import type { Scope } from "../names/scope.js";
import type { Live } from "../values/live.js";
import type { Starting } from "../values/starting.js";

/** What the parts of a definition are made with, once every name in the game is known. */
export interface Defining extends Checking {
  readonly scope: Scope;
  readonly starting: Starting;
  readonly live: Live;
  readonly rigs: Rigs;
  readonly states: ReadonlyMap<string, TreeNode>;
  readonly sounds: ReadonlyMap<string, TreeNode>;
  /** The questions about a selection that have had a good answer. Many commands ask the same one. */
  readonly settled: Set<string>;
}

/** The record without its undefined fields, so that it equals itself after a trip through JSON. */
export function defined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}
