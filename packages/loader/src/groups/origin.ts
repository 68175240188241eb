import type { TreeNode } from "@tagcade/model";

/** An element that gave an object, or a part of a world, one of its starting values, or that adds a step to its position. */
export interface Origin {
  /** Which value, such as `["velocity", "x"]`, `["variables", "lives"]` or `["sprites", "walk", "color"]`. In a world, `["limits", "min"]`, `["gib", "color"]` or `["floor", "p1"]`. */
  readonly path: readonly string[];
  readonly node: TreeNode;
  /** The `<group>`, `<member>` or `<object>` that it stands in or, for a class or a saved `<map>`, that it is. In a world, its joint, puppet, world, gib or floor. */
  readonly giver: TreeNode;
  /** For a step, how many are taken: of a `<gap>`'s half, or of a `<grid>`'s cells. A place on a saved map is one. */
  readonly times?: number;
}

/** The origins of the object with this name, or of the part with this path, which is empty for the top world. There are none if no one has it. */
export type OriginsOf = (name: string) => Origin[];
