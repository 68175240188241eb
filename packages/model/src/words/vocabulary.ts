import type { WrittenExpression } from "../expression/expression.js";
import { COMMANDS } from "./commands.js";
import { type ValuesOf, wordsOf } from "./declare.js";
import { OBJECTS } from "./objects.js";
import { OUTLINE } from "./outline.js";
import { SPRITES } from "./sprites.js";
import { TEXTS } from "./texts.js";
import { PLACES, readPart, type Word, type WordPart, type WordParts } from "./word.js";
import { WORLDS } from "./worlds.js";

/** The declaration of every built-in word, of games and of worlds. */
export const WORDS: readonly Word[] = [
  ...[TEXTS, OUTLINE, OBJECTS, SPRITES, COMMANDS].flatMap((table) => wordsOf(table)),
  ...wordsOf(WORLDS, { isUnordered: true }),
];

/** What the node of each built-in word holds. */
export type NodeValues = ValuesOf<
  typeof TEXTS &
    Omit<typeof OUTLINE, "random"> &
    typeof OBJECTS &
    typeof SPRITES &
    typeof COMMANDS &
    Omit<typeof WORLDS, "world" | "puppet" | "gib">
> & { random: WrittenExpression };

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
}

/** Says what may stand where. */
export interface Vocabulary {
  /** A word as the root of a file. */
  root(type: string): Spot | undefined;
  attributesOf(spot: Spot): ReadonlyMap<string, Spot>;
  /** By tag and in order, with the commands that may stand there. */
  childrenOf(spot: Spot): ReadonlyMap<string, Spot>;
}

/** The built-in words, with some more. */
export function createVocabulary(more: readonly Word[] = []): Vocabulary {
  const words = [...WORDS, ...more];
  const byType = new Map(words.toReversed().map((word) => [word.type, word]));

  function spotOf(word: Word, part: WordPart, parent?: Spot): Spot {
    const limits = [word.within, word.holds, parent?.places];
    return {
      word,
      part,
      help: part.help ?? word.help,
      isPartial: word.inherits ?? parent?.isPartial ?? false,
      places: Object.keys(PLACES)
        .filter((place) => limits.every((limit) => limit?.includes(place) ?? true))
        .join(""),
      isConditional: word.command !== undefined || (parent?.isConditional ?? false),
    };
  }

  const partsOf = (parts: WordParts, parent: Spot): [string, Spot][] =>
    Object.entries(parts).flatMap(([name, part]): [string, Spot][] => {
      const word = byType.get(readPart(part).type);
      return word ? [[name, spotOf(word, part, parent)]] : [];
    });

  function standsIn({ command, under }: Word, { word, places, isConditional }: Spot): boolean {
    if (!command) return under?.includes(word.type) ?? false;
    if (word.holds === undefined) return false;
    return [...places].some(
      (place) => command.places.includes(place) && !(place === "A" && isConditional && command.held === true),
    );
  }

  return {
    root(type) {
      const word = byType.get(type);
      return word && spotOf(word, { type });
    },
    attributesOf: (spot) => new Map(partsOf(spot.word.attributes ?? {}, spot)),
    childrenOf(spot) {
      const guests = words
        .filter((word) => standsIn(word, spot))
        .sort((a, b) => Number(!a.command) - Number(!b.command));
      return new Map([
        ...partsOf(childPartsOf(spot.word), spot),
        ...guests.map((word): [string, Spot] => [word.type, spotOf(word, { type: `${word.type}*` }, spot)]),
      ]);
    },
  };
}

/** A word's own children. A value may be one `<random>`. */
export const childPartsOf = ({ children, amount }: Word): WordParts => ({
  ...children,
  ...(amount && { random: { type: "random?" } }),
});
