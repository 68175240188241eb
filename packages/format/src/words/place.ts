// What the declarations say of each place in a file, worked out once.

import {
  type Builder,
  createVocabulary,
  isPair,
  type Plugin,
  readPart,
  type Spot,
  type Word,
  type WordParts,
} from "@tagcade/model";

/** A word where it stands. */
export interface Place extends Spot {
  readonly attributes: ReadonlyMap<string, Place>;
  readonly children: ReadonlyMap<string, Place>;
  /** The tags of its two halves, if they may be one text. */
  readonly halves: readonly string[] | undefined;
  /** Whether it holds a value, and not only children. */
  readonly isText: boolean;
  readonly repeats: boolean;
}

/** The place of a file's root, by its tag. */
export function rootPlace(tag: string, plugins: readonly Plugin[]): Place | undefined {
  const vocabulary = createVocabulary(
    plugins.flatMap(({ words = [], builders = [] }) => [...words, ...builders.map(wordOf)]),
  );
  const known = new Map<Word, Map<string, Pick<Place, "attributes" | "children">>>();
  const placesOf = (spots: ReadonlyMap<string, Spot>): Map<string, Place> =>
    new Map([...spots].map(([name, spot]) => [name, placeOf(spot)]));

  function insideOf(spot: Spot): Pick<Place, "attributes" | "children"> {
    const ofWord = known.get(spot.word) ?? new Map<string, Pick<Place, "attributes" | "children">>();
    const key = [spot.wrapper, spot.places, spot.isConditional].join();
    const inside = ofWord.get(key) ?? {
      attributes: placesOf(vocabulary.attributesOf(spot)),
      children: placesOf(vocabulary.childrenOf(spot)),
    };
    known.set(spot.word, ofWord.set(key, inside));
    return inside;
  }

  function placeOf(spot: Spot): Place {
    const { children, amount, command, holds } = spot.word;
    const parts = new Map(Object.entries(children ?? {}));
    let inside: Pick<Place, "attributes" | "children"> | undefined;
    return {
      ...spot,
      get attributes() {
        inside ??= insideOf(spot);
        return inside.attributes;
      },
      get children() {
        inside ??= insideOf(spot);
        return inside.children;
      },
      halves: spot.form === "tagcade" && !amount && isPair({ children: parts }) ? [...parts.keys()] : undefined,
      isText: amount !== undefined || !(children || command || holds),
      repeats: readPart(spot.part).repeats,
    };
  }

  const root = vocabulary.root(tag);
  return root && placeOf(root);
}

/** What a builder tells of its spellings. One that reads a text beside its socket is left to do so as it likes. */
function wordOf({ type, under = [], socket, attributes, offers, text, includes, verbatim, short }: Builder): Word {
  const partsOf = (types: Readonly<Record<string, string>>): WordParts =>
    Object.fromEntries(Object.entries(types).map(([name, each]) => [name, { type: each }]));
  const isCommand = under.includes("commands");
  return {
    type,
    help: "",
    attributes: partsOf(attributes ?? {}),
    children: socket && !text ? partsOf(socket) : text ? {} : undefined,
    under,
    command: isCommand ? { places: "ETAOS" } : undefined,
    holds: offers === "commands" ? "ETAOS" : undefined,
    includes,
    verbatim,
    short,
  };
}

/** The place of a child. A `type` attribute that its tag does not declare picks the word instead. */
export function placeIn(parent: Place | undefined, tag: string, type: string | undefined): Place | undefined {
  const tagged = parent?.children.get(tag);
  if (type === undefined || tagged?.attributes.has("type")) return tagged;
  const typed = parent?.children.get(type.trim());
  return typed?.word.type === type.trim() ? typed : undefined;
}

/** Every place under a root in which other things can stand. */
export function placesUnder(root: Place): Place[] {
  const found = new Map([[root.children, root]]);
  for (const children of found.keys()) {
    for (const child of children.values())
      if (child.children.size > 0 && !found.has(child.children)) found.set(child.children, child);
  }
  return [...found.values()];
}
