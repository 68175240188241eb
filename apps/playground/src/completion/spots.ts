// What may stand where, by the declarations of Tagcade's words and of the project's plug-ins.

import { createVocabulary, hostsOfParts, INCLUDE, PART, type Spot, type Vocabulary, type Word } from "@tagcade/model";
import type { Build } from "../project/load.js";

const ROOTS = ["tagcade", "game", "part", "world", "puppet", "gib"];

/** An open element, and what it can hold. */
export interface Inside {
  /** None for the document. */
  readonly spot?: Spot;
  readonly children: ReadonlyMap<string, Spot>;
  readonly attributes: ReadonlyMap<string, Spot>;
}

const spotOf = (word: Word): Spot => ({
  word,
  part: { type: word.type },
  help: word.help,
  isPartial: true,
  places: "",
  isConditional: false,
  form: "tagcade",
});

export const vocabularyOf = (build: Build | undefined): Vocabulary =>
  createVocabulary(build?.plugins.flatMap(({ words = [] }) => words));

/** The element at the end of a path of tags. The empty path gives the document. */
export function insideOf(path: readonly string[], vocabulary: Vocabulary): Inside | undefined {
  const roots = ROOTS.map((tag): [string, Spot] => [tag, vocabulary.root(tag) ?? spotOf(PART)]);
  let inside: Inside = { children: new Map(roots), attributes: new Map() };
  for (const tag of path) {
    const spot = inside.children.get(tag);
    if (!spot) return undefined;
    inside = { spot, children: childrenOf(spot, vocabulary), attributes: vocabulary.attributesOf(spot) };
  }
  return inside;
}

/** A `<part>` that nothing includes yet may hold whatever any element may. Of two meanings, the outer is taken. */
function childrenOf(spot: Spot, vocabulary: Vocabulary): Map<string, Spot> {
  const children = new Map<string, Spot>();
  for (const host of spot.word === PART ? hostsOfParts(vocabulary) : [spot]) {
    for (const [tag, child] of vocabulary.childrenOf(host)) if (!children.has(tag)) children.set(tag, child);
  }
  if (spot.form === "tagcade" && children.size > 0) children.set(INCLUDE.type, spotOf(INCLUDE));
  return children;
}
