import type { Source } from "../text/diagnostic.js";
import type { NodeValues } from "./vocabulary.js";

/** One element of a file, as its builder made it. It is plain data. */
export interface NodeOf<Type extends string, Value> {
  readonly tag: string;
  /** The name of its builder. */
  readonly type: Type;
  /** What the builder made of it, attributes included. */
  readonly value: Value;
  readonly children: readonly TreeNode[];
  readonly source: Source;
}

/** A node of a built-in word. */
export type BuiltInNode = { [Type in keyof NodeValues]: NodeOf<Type, NodeValues[Type]> }[keyof NodeValues];

/**
 * Any node. A test of its `type` narrows its `value`, to what it is in a tree that has loaded. The last form lets a
 * plug-in's `type` be any text, and still keeps out of the way of that.
 */
export type TreeNode =
  BuiltInNode | NodeOf<`${string}-${string}` | "world" | "puppet" | "gib", unknown> | NodeOf<string, never>;
