import type { TreeNode } from "@tagcade/model";
import type { Report } from "./report.js";

/** What was lost to faults while the tree was built. Later stages keep quiet about what follows from it. */
export interface Damage {
  /** Nodes that lack a child, an attribute or a value that the author meant them to have. */
  readonly nodes: Set<TreeNode>;
  /** The `name` of each element that could not be built. */
  readonly names: Set<string>;
}

/** The faults of one load so far: what has been said of them, and what they cost the tree. */
export interface Faults {
  readonly report: Report;
  readonly damage: Damage;
}
