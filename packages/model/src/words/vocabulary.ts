import type { WrittenExpression } from "../expression/expression.js";
import type { Vector3 } from "../values/vectors.js";
import type { Wave } from "../values/waves.js";
import { COMMANDS } from "./commands.js";
import { type ValuesOf, wordsOf } from "./declare.js";
import { GUARD, wordsIn } from "./forms.js";
import { LOGIC, LOGIC_COMMANDS } from "./logic.js";
import { OBJECTS } from "./objects.js";
import { OUTLINE } from "./outline.js";
import { type Form, type Outline, type Spelling, spellingsOf } from "./spelling.js";
import { SPRITES } from "./sprites.js";
import { TEXTS } from "./texts.js";
import { PLACES, readPart, type Word, type WordPart, type WordParts } from "./word.js";
import { WORLDS } from "./worlds.js";

/** The declaration of every built-in word, of games and of worlds. `wordsIn` gives them as one form has them. */
export const WORDS: readonly Word[] = [
  ...[TEXTS, OUTLINE, OBJECTS, SPRITES, COMMANDS, LOGIC_COMMANDS, LOGIC].flatMap((table) => wordsOf(table)),
  ...wordsOf(WORLDS, { isUnordered: true }),
];

/** What the node of each built-in word holds. */
export type NodeValues = ValuesOf<
  typeof TEXTS &
    Omit<typeof OUTLINE, "random" | "tune"> &
    typeof OBJECTS &
    typeof SPRITES &
    typeof COMMANDS &
    typeof LOGIC_COMMANDS &
    Omit<typeof LOGIC, "list"> &
    Omit<typeof WORLDS, "world" | "puppet" | "gib" | "angles-key" | "target-key">
> & {
  random: WrittenExpression;
  "angles-key": { readonly at: number; readonly value: Vector3 };
  "target-key": { readonly at: number; readonly value: Vector3 };
  /** It has `items` or, as `item`, texts. */
  list: {
    readonly name: string;
    readonly size?: WrittenExpression;
    readonly items: readonly WrittenExpression[];
    readonly item?: readonly string[];
  };
  /** `pitch` is in hertz, and absent for a rest. */
  tune: {
    readonly wave?: Wave;
    readonly volume?: WrittenExpression;
    readonly notes: readonly { readonly pitch?: number; readonly beats: number }[];
  };
};

/** A word where it stands, which decides what may stand in it. */
export interface Spot {
  readonly word: Word;
  /** What its parent says of it. */
  readonly part: WordPart;
  readonly help: string;
  /** Whether what is inherited may be left out. */
  readonly isPartial: boolean;
  /** The places that commands in it can be in, as letters of `PLACES`. */
  readonly places: string;
  /** Whether it is, or is in, a command that holds others. No held command may stand there in an action. */
  readonly isConditional: boolean;
  readonly form: Form;
  /** The tag around it that is left out where it stands so, if one is. */
  readonly wrapper?: string;
}

/** Says what may stand where. */
export interface Vocabulary {
  /** The root of a file, by its tag. */
  root(type: string): Spot | undefined;
  /** Where the form allows it, with the children that may be attributes. Those that a tag assigns are not among them. */
  attributesOf(spot: Spot): ReadonlyMap<string, Spot>;
  /** By tag and in order, with the commands that may stand there and, in the short form, what its wrappers hold. */
  childrenOf(spot: Spot): ReadonlyMap<string, Spot>;
}

/** The built-in words, with some more. */
export function createVocabulary(more: readonly Word[] = []): Vocabulary {
  const [long, short] = [wordsIn("game", [...WORDS, ...more]), wordsIn("tagcade", [...WORDS, ...more])];
  const wordsOfForm = (form: Form): Word[] => (form === "tagcade" ? short : long);
  const wordOf = (type: string, form: Form): Word | undefined => wordsOfForm(form).find((word) => word.type === type);

  const partsOf = (parts: WordParts, parent: Spot): Map<string, Spot> =>
    new Map(
      Object.entries(parts).flatMap(([name, part]): [string, Spot][] => {
        const word = wordOf(readPart(part).type, parent.form);
        return word ? [[name, spotOf(word, part, parent.form, parent)]] : [];
      }),
    );

  function outlineOf(spot: Spot): Outline<Spot> {
    const { word, form } = spot;
    const guests = wordsOfForm(form)
      .filter((each) => standsIn(each, spot))
      .sort((a, b) => Number(!a.command) - Number(!b.command));
    return {
      short: word.short,
      isText: isText(word),
      attributes: partsOf(word.attributes ?? {}, spot),
      children: partsOf(childPartsOf(word), spot),
      guests: new Map(guests.map((each) => [each.type, spotOf(each, { type: `${each.type}*` }, form, spot)])),
    };
  }

  const spotsOf = (spellings: ReadonlyMap<string, Spelling<Spot>>): Map<string, Spot> =>
    new Map([...spellings].map(([name, { node, wrapper }]) => [name, wrapper ? { ...node, wrapper } : node]));

  return {
    root(tag) {
      const form = tag === "tagcade" ? tag : Object.hasOwn(WORLDS, tag) ? "world" : "game";
      const word = wordOf(form === "tagcade" ? "game" : tag, form);
      return word && spotOf(word, { type: word.type }, form);
    },
    attributesOf(spot) {
      const own = spotsOf(spellingsOf(spot, spot.form, outlineOf).attributes);
      const wrapper = spot.wrapper === undefined ? undefined : wordOf(spot.wrapper, spot.form);
      const lent = wrapper?.short?.wrapper === "named" ? partsOf(wrapper.attributes ?? {}, spot) : [];
      const isGuarded = spot.form === "tagcade" && spot.word.command && !own.has("if");
      return new Map([...lent, ...own, ...(isGuarded ? partsOf({ if: GUARD }, spot) : [])]);
    },
    childrenOf: (spot) => spotsOf(spellingsOf(spot, spot.form, outlineOf).children),
  };
}

function spotOf(word: Word, part: WordPart, form: Form, parent?: Spot): Spot {
  const limits = [word.holds, word.within ?? parent?.places];
  return {
    word,
    part,
    help: part.help ?? word.help,
    isPartial: word.inherits ?? parent?.isPartial ?? false,
    places: Object.keys(PLACES)
      .filter((place) => limits.every((limit) => limit?.includes(place) ?? true))
      .join(""),
    isConditional: word.command !== undefined || (parent?.isConditional ?? false),
    form,
  };
}

function standsIn({ command, under, attributes }: Word, { word, places, isConditional }: Spot): boolean {
  if (!command) return under?.includes(word.type) ?? false;
  if (word.holds === undefined) return false;
  const isAlwaysHeld = command.held === true && !attributes?.object?.needsShort;
  return [...places].some(
    (place) => command.places.includes(place) && !(place === "A" && isConditional && isAlwaysHeld),
  );
}

function isText({ children, amount, command, holds, includes, attributes = {} }: Word): boolean {
  const isLeaf = amount !== undefined || !(children || command || holds);
  return includes ?? (isLeaf && Object.values(attributes).every((part) => readPart(part).isOptional));
}

/** A word's own children. A value may be one `<random>`. */
export const childPartsOf = ({ children, amount }: Word): WordParts => ({
  ...children,
  ...(amount && { random: { type: "random?" } }),
});
