// What may stand where, by the declarations of Tagcade's words and of the project's plug-ins.

import { createVocabulary, type Spot, type TextForm } from "@tagcade/model";
import type { Build } from "../project/load.js";

const ROOTS = ["game", "world", "puppet", "gib"];

/** An open element, and what it can hold. */
export interface Inside {
  /** None for the document. */
  readonly spot?: Spot;
  readonly children: ReadonlyMap<string, Spot>;
  readonly attributes: ReadonlyMap<string, Spot>;
}

/** The element at the end of a path of tags. The empty path gives the document. */
export function insideOf(path: readonly string[], build: Build | undefined): Inside | undefined {
  const vocabulary = createVocabulary(build?.plugins.flatMap(({ words = [] }) => words));
  const roots = ROOTS.flatMap((tag) => vocabulary.root(tag) ?? []);
  let inside: Inside = { children: new Map(roots.map((spot) => [spot.word.type, spot])), attributes: new Map() };
  for (const tag of path) {
    const spot = inside.children.get(tag);
    if (!spot) return undefined;
    inside = { spot, children: vocabulary.childrenOf(spot), attributes: vocabulary.attributesOf(spot) };
  }
  return inside;
}

/** The words that its text may be. */
export function wordsOf({ part, word }: Spot): readonly string[] {
  const form: TextForm | undefined = part.form ?? word.form;
  return (form?.items ?? form)?.words ?? [];
}
