import type { TreeNode } from "@tagcade/loader";
import { splitPair } from "../text/pairs.js";

/** Quotes a file as it was written, since the tree holds only what was made of it. */
export interface Quoter {
  /** An element's attributes, but for its name. */
  attributes(node: TreeNode): string;
  /** The value that a node holds: what stands between its tags, or in the attribute that it was written as. */
  text(node: TreeNode): string;
}

/** What stands at a node's place. The short form implies nodes, which have the place of what implied them. */
interface Written {
  readonly name: string;
  readonly isAttribute: boolean;
  readonly attributes: string;
  readonly text: string;
}

const LINES = 6;
const LONGEST = 400;
const ELEMENT = /^<([^\s/>]+)((?:"[^"]*"|'[^']*'|[^>"'])*?)(?:\/>|>(.*?)(?:<\/|$))/s;
const ATTRIBUTE = /^([^\s<=]+)\s*=\s*(["'])(.*?)(?:\2|$)/s;
const ASSIGNING = ["set", "inc", "dec"];
/** Which half of a pair each is. */
const HALVES = new Map(Object.entries({ x: 0, y: 1, width: 0, height: 1 }));

const tidy = (text = ""): string =>
  text
    .replace(/<!--.*?-->/g, "")
    .replace(/\s+/g, " ")
    .trim();

export function createQuoter(sources: ReadonlyMap<string, string>): Quoter {
  const split = new Map<string, string[]>();
  function writtenAt({ source: { file, line, column } }: TreeNode): Written {
    const lines = split.get(file) ?? sources.get(file)?.split("\n") ?? [];
    split.set(file, lines);
    const [first = "", ...rest] = lines.slice(line - 1, line - 1 + LINES);
    const text = [first.slice(column - 1), ...rest].map((each) => each.slice(0, LONGEST)).join(" ");
    const attribute = ATTRIBUTE.exec(text);
    const [, name = "", attributes, inside] = attribute ?? ELEMENT.exec(text) ?? [];
    return { name, isAttribute: attribute !== null, attributes: attribute ? "" : tidy(attributes), text: tidy(inside) };
  }
  return {
    attributes(node) {
      const { name, isAttribute, attributes, text } = writtenAt(node);
      if (isAttribute && ASSIGNING.includes(node.tag)) return `${name}="${text}"`;
      if (name !== node.tag) return node.tag === "show" ? `object="${Object(node.value).object}"` : "";
      return attributes.replace(/(?:^| )name ?= ?(?:"[^"]*"|'[^']*'|\S+)/, "").trim();
    },
    text(node) {
      const { name, isAttribute, text } = writtenAt(node);
      if (name === node.tag || (isAttribute && ["variable", "test"].includes(node.tag))) return text;
      const half = splitPair(text)[HALVES.get(node.tag) ?? -1];
      return tidy(half ?? (typeof node.value === "object" ? "" : String(node.value ?? "")));
    },
  };
}
