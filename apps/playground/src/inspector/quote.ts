import type { TreeNode } from "@tagcade/loader";

/** Quotes a file as it was written, since the tree holds only what was made of it. */
export interface Quoter {
  /** An element's attributes, but for its name. */
  attributes(node: TreeNode): string;
  /** What stands between the tags of an element that holds a value. */
  text(node: TreeNode): string;
}

const LINES = 6;
const LONGEST = 400;
const ELEMENT = /^<[^\s/>]+((?:"[^"]*"|'[^']*'|[^>"'])*?)(?:\/>|>(.*?)(?:<\/|$))/s;

export function createQuoter(sources: ReadonlyMap<string, string>): Quoter {
  const split = new Map<string, string[]>();
  function part({ source: { file, line, column } }: TreeNode, group: number): string {
    const lines = split.get(file) ?? sources.get(file)?.split("\n") ?? [];
    split.set(file, lines);
    const [first = "", ...rest] = lines.slice(line - 1, line - 1 + LINES);
    const text = [first.slice(column - 1), ...rest].map((each) => each.slice(0, LONGEST)).join(" ");
    const found = ELEMENT.exec(text)?.[group] ?? "";
    return found
      .replace(/<!--.*?-->/g, "")
      .replace(/\s+/g, " ")
      .trim();
  }
  return {
    attributes: (node) =>
      part(node, 1)
        .replace(/(?:^| )name ?= ?(?:"[^"]*"|'[^']*'|\S+)/, "")
        .trim(),
    text: (node) => part(node, 2),
  };
}
