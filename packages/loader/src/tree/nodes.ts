import type { Source, TreeNode, WrittenExpression } from "@tagcade/model";

// Reading a tree that may have holes in it: whatever is missing has been reported.

export const NO_CHILDREN: readonly never[] = [];
export const NO_FIELDS: Readonly<Record<string, unknown>> = Object.freeze({});

/** The type of the one child that stands for all of an imported puppet. Its value is the name of the file. */
export const IMPORTED = "imported-puppet";

export function child(node: TreeNode | undefined, tag: string): TreeNode | undefined {
  const children = node?.children ?? NO_CHILDREN;
  for (let index = 0; index < children.length; index++) if (children[index]?.tag === tag) return children[index];
  return undefined;
}

export function childrenOf(node: TreeNode | undefined, tag: string): readonly TreeNode[] {
  return node && child(node, tag) ? node.children.filter((each) => each.tag === tag) : NO_CHILDREN;
}

/** A node's attributes and leaves, as its builder declares them. */
export function fieldsOf<Fields>(node: TreeNode | undefined): Partial<Fields> {
  return (node?.value ?? NO_FIELDS) as Partial<Fields>;
}

export function nameOf(node: TreeNode | undefined): string | undefined {
  return fieldsOf<{ name: string }>(node).name;
}

/** A node for a value that has none of its own, as an attribute's. */
export function valueNode(tag: string, value: WrittenExpression, source: Source): TreeNode {
  return { tag, type: "expression", value, children: [], source };
}
