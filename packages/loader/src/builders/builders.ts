// Declarations become builders. Only reading a text takes code.

import {
  type Builder,
  childPartsOf,
  type NodeValues,
  type Plugin,
  readPart,
  WORDS,
  type Word,
  type WordPart,
  type WordParts,
  wordsIn,
} from "@tagcade/model";
import type { Limits } from "../limits/limits.js";
import type { BuiltInContext } from "../tree/run-builder.js";
import { readKey } from "./read-key.js";
import { DECIMAL, readColor, readLiteral, readName, readVector } from "./read-literals.js";
import { readNumber } from "./read-number.js";
import { readPath, readReference } from "./read-paths.js";
import { readPitch } from "./read-pitch.js";
import { oneLine, readPixels, readSymbol } from "./read-rows.js";

const IN_COMMANDS = { else: "it stands inside its <if>, after the commands" };

type Build = NonNullable<Builder["build"]>;

/** How each kind of text is read that is more than itself. */
const readersWithin = (limits: Limits): Partial<Record<keyof NodeValues, Build>> => ({
  name: readName,
  names: ({ text }) => text.match(/\S+/g) ?? [],
  number: (context) => readLiteral(context, DECIMAL, "a plain number"),
  whole: (context) => readLiteral(context, /^\+?\d+$/, "a plain whole number, such as 60"),
  vector: (context) => readVector(context, false),
  angles: (context) => readVector(context, true),
  boolean: ({ text }) => text === "true",
  color: readColor,
  expression: (context) => readNumber(context, limits),
  random: ({ fields }) => ({ op: "random", args: [fields.min, fields.max] }),
  pitch: readPitch,
  buttons: (context) => [...new Set(context.text.split(/\s+/))].map((key) => readKey(key, context)),
  content: ({ text }) => oneLine(text),
  symbol: readSymbol,
  pixels: readPixels,
  picture: (context) => context.readPicture(readPath(context, "a PNG or JPEG file")),
  reference: (context) => readReference(context as BuiltInContext),
});

/** What a group may give is optional here. `groups/` asks for the whole. */
const typeOf = (part: WordPart): string =>
  part.inherited ? readPart(part).type + (readPart(part).repeats ? "*" : "?") : part.type;

const typesOf = (parts: WordParts): Record<string, string> =>
  Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, typeOf(part)]));

/** The amount joins the attributes as `value`. */
function buildWithAmount(fallback: number | undefined, limits: Limits): Build {
  return (context) => {
    const omitted = context.text === "" && context.children.length === 0;
    return { ...context.fields, value: omitted && fallback !== undefined ? fallback : readNumber(context, limits) };
  };
}

function builderOf(word: Word, limits: Limits, read?: Build): Builder {
  const { type, children, amount, command, holds, form, choices, properties, includes, verbatim } = word;
  return {
    type,
    attributes: typesOf(word.attributes ?? {}),
    socket: children || amount || command || holds ? typesOf(childPartsOf(word)) : undefined,
    text: amount && true,
    words: form?.pattern === undefined ? form?.words : undefined,
    ordered: !word.isUnordered,
    under: command ? ["commands"] : word.under,
    offers: holds && "commands",
    advice: word.advice ?? (holds ? IN_COMMANDS : undefined),
    choices,
    properties,
    includes,
    verbatim,
    build: read ?? (amount && buildWithAmount(amount.default, limits)),
  };
}

/** The builders of games and of worlds. */
export function builtInBuilders(limits: Limits): Builder[] {
  const readers: Partial<Record<string, Build>> = readersWithin(limits);
  return wordsIn("game", WORDS).map((word) => builderOf(word, limits, readers[word.type]));
}

/** The same plug-in, with a builder for each of its words. */
export const withWordsBuilt = (plugin: Plugin, limits: Limits): Plugin =>
  plugin.words
    ? { ...plugin, builders: [...plugin.words.map((word) => builderOf(word, limits)), ...(plugin.builders ?? [])] }
    : plugin;
