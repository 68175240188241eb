import type { Source } from "./diagnostic.js";

/** One element of a file, as its builder made it. It is plain data. */
export interface TreeNode {
  readonly tag: string;
  /** The name of its builder. */
  readonly type: string;
  /** What the builder made of it, attributes included. */
  readonly value: unknown;
  readonly children: readonly TreeNode[];
  readonly source: Source;
}
