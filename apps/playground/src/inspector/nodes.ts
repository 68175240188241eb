import type { Source, TreeNode } from "@tagcade/loader";

export const childOf = (node: TreeNode | undefined, tag: string): TreeNode | undefined =>
  node?.children.find((child) => child.tag === tag);

export const childrenOf = (node: TreeNode | undefined, tag: string): TreeNode[] =>
  node?.children.filter((child) => child.tag === tag) ?? [];

/** An attribute, or a child that holds only text, such as a joint's `<name>`. */
export function fieldOf(node: TreeNode | undefined, name: string): string | undefined {
  const field: unknown = childOf(node, name)?.value ?? Object(node?.value)[name];
  return typeof field === "string" ? field : undefined;
}

export const keyOf = ({ file, line, column }: Source): string => `${line}:${column}:${file}`;

export const figure = (value: number): string => String(Math.round(value * 1000) / 1000);
