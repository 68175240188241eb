import type { Expression, TreeNode } from "@tagcade/loader";

/** One starting value of an object. */
export interface Origin {
  readonly label: string;
  /** The loader's value, if it has one to show. */
  readonly value: Expression | string | boolean | undefined;
  /** The first gave it. Any others add to it. */
  readonly terms: readonly Term[];
}

/** An element that has a part in a value. */
export interface Term {
  readonly node: TreeNode;
  /** The `<group>`, `<member>` or `<object>` that it stands in. */
  readonly giver: TreeNode;
  /** For a step, how many are taken: of a `<gap>`'s half, or of a `<grid>`'s cells. */
  readonly times?: number;
}
