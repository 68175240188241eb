import type { TreeNode } from "@tagcade/model";

/** An element that gave an object one of its starting values, or that adds a step to its position. */
export interface Origin {
  /** Which value, such as `["velocity", "x"]`, `["variables", "lives"]` or `["sprites", "walk", "color"]`. */
  readonly path: readonly string[];
  readonly node: TreeNode;
  /** The `<group>`, `<member>` or `<object>` that it stands in or, for a class, that it is. */
  readonly giver: TreeNode;
  /** For a step, how many are taken: of a `<gap>`'s half, or of a `<grid>`'s cells. */
  readonly times?: number;
}

/** The origins of the object with this name. There are none if no one object has it. */
export type OriginsOf = (name: string) => Origin[];
