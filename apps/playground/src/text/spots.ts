// What may stand where, by the declarations of Tagcade's words and of the project's plug-ins.

import {
  createVocabulary,
  hostsOfParts,
  INCLUDE,
  PART,
  type Plugin,
  readPart,
  type Spot,
  type Vocabulary,
  type Word,
} from "@tagcade/model";

const ROOTS = ["tagcade", "game", "part", "world", "puppet", "gib"];

/** An open element, and what it can hold. */
export interface Inside {
  /** None for the document. */
  readonly spot?: Spot;
  readonly children: ReadonlyMap<string, Spot>;
  readonly attributes: ReadonlyMap<string, Spot>;
  /** The same for one of its children. It is worked out once. */
  enter(tag: string): Inside | undefined;
}

const spotOf = (word: Word): Spot => ({
  word,
  part: { type: `${word.type}*` },
  help: word.help,
  isPartial: true,
  places: "",
  isConditional: false,
  form: "tagcade",
});

const documents = new Map<string, Inside>();

/** What a file can hold. */
export function documentOf(plugins: readonly Plugin[]): Inside {
  const key = plugins.map(({ name }) => name).join();
  const known = documents.get(key);
  if (known) return known;
  const vocabulary = createVocabulary(plugins.flatMap(({ words = [] }) => words));
  const roots = new Map(ROOTS.map((tag) => [tag, vocabulary.root(tag) ?? spotOf(PART)]));
  const document = { children: roots, attributes: new Map(), enter: entering(roots, vocabulary) };
  documents.set(key, document);
  return document;
}

function entering(spots: ReadonlyMap<string, Spot>, vocabulary: Vocabulary): Inside["enter"] {
  const entered = new Map<string, Inside>();
  return (tag) => {
    const spot = spots.get(tag);
    if (spot && !entered.has(tag)) {
      const children = childrenOf(spot, vocabulary);
      entered.set(tag, {
        spot,
        children,
        attributes: vocabulary.attributesOf(spot),
        enter: entering(children, vocabulary),
      });
    }
    return entered.get(tag);
  };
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

/** Whether its text is an expression or, in the short form, a pair or a list of them. */
export function holdsExpressions({ word: { type, amount, children = {} }, form }: Spot): boolean {
  const isPair =
    type === "size" ||
    (Object.keys(children).join() === "x,y" && readPart(children.x ?? { type: "" }).type === "expression");
  return amount !== undefined || (form === "tagcade" && (isPair || type === "list" || type === "factors"));
}

/** Whether its text is the path of a file. */
export const holdsPath = ({ word }: Spot): boolean =>
  word.includes ?? ["picture", "audio", "map-file", "reference"].includes(word.type);
