import type { Plugin, TreeNode } from "@tagcade/model";
import type { Imports } from "../files/imports.js";
import type { Formula } from "./open-file.js";

/** The plug-in whose builder made a node, if one did. */
export type PluginOf = (node: TreeNode) => Plugin | undefined;

/** The tree of a file and its includes, with what its nodes do not keep. */
export interface BuiltTree {
  readonly root: TreeNode;
  /** Whether it was read as a `<tagcade>`. */
  readonly isShort: boolean;
  readonly imports: Imports;
  readonly formulas: readonly Formula[];
  readonly pluginOf: PluginOf;
}
