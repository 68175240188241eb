// Includes, for editors. The loader puts a part's children in the include's place before any builder sees them.

import type { Spot, Vocabulary } from "./vocabulary.js";
import type { Word } from "./word.js";

/** `<include>`, which may stand in any element of a `<tagcade>` or a `<part>`. */
export const INCLUDE: Word = {
  type: "include",
  help: "Stands for the children of the <part> in another file.",
  attributes: { path: { type: "reference", help: "The file, relative to this one or to the root folder." } },
  children: {},
};

/** `<part>`, the root of an included file. */
export const PART: Word = {
  type: "part",
  help: "A piece of a game. Its children take the place of each <include> that names this file.",
  children: {},
};

/** The kinds of element that a `<part>` could be included in, outermost first. */
export function hostsOfParts(vocabulary: Vocabulary): Spot[] {
  const root = vocabulary.root("tagcade");
  const hosts = new Map(root && [["", root]]);
  for (const host of hosts.values()) {
    for (const child of vocabulary.childrenOf(host).values()) {
      const key = `${child.word.type} ${child.places}`;
      if (!hosts.has(key)) hosts.set(key, child);
    }
  }
  return [...hosts.values()];
}
