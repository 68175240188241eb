// Declarations become builders. Only reading a text takes code.

import {
  type Builder,
  childPartsOf,
  type Form,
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
import { type Kind, type KindOf, linkGrammar } from "../tree/grammar.js";
import type { BuiltInContext } from "../tree/run-builder.js";
import { readFactors, readPalette, readRanges } from "./read-art.js";
import { readKey } from "./read-key.js";
import { readList } from "./read-list.js";
import { DECIMAL, readColor, readLiteral, readName, readVector } from "./read-literals.js";
import { readNumber } from "./read-number.js";
import { readMapFile, readPath, readReference } from "./read-paths.js";
import { readPitch } from "./read-pitch.js";
import { oneLine, readPixels, readSymbol, readSymbolRow, readSymbols } from "./read-rows.js";
import { readSoundFile, readTune } from "./read-sounds.js";

const IN_COMMANDS = { else: "it stands inside its <if>, after the commands" };

type Build = NonNullable<Builder["build"]>;

/** How each kind of text is read that is more than itself. */
const readersWithin = (limits: Limits, isShort: boolean): Partial<Record<keyof NodeValues, Build>> => ({
  name: readName,
  names: ({ text }) => text.match(/\S+/g) ?? [],
  number: (context) => readLiteral(context, DECIMAL, "a plain number"),
  whole: (context) => readLiteral(context, /^\+?\d+$/, "a plain whole number, such as 60"),
  vector: (context) => readVector(context, false),
  angles: (context) => readVector(context, true),
  "angles-key": (context) => ({ ...context.fields, value: readVector(context, true) }),
  "target-key": (context) => ({ ...context.fields, value: readVector(context, false) }),
  "puppet-scale": (context) => readLiteral(context, DECIMAL, "a plain number"),
  boolean: ({ text }) => text === "true",
  color: (context) => readColor(context, isShort),
  expression: (context) => readNumber(context, limits, isShort),
  random: ({ fields }) => ({ op: "random", args: [fields.min, fields.max] }),
  list: (context) => readList(context, limits),
  pitch: readPitch,
  buttons: (context) => [...new Set(context.text.split(/\s+/))].map((key) => readKey(key, isShort, context)),
  content: ({ text }) => oneLine(text),
  symbol: isShort ? readSymbols : readSymbol,
  pixels: isShort ? readSymbolRow : readPixels,
  palette: readPalette,
  ranges: readRanges,
  factors: (context) => readFactors(context, limits),
  tune: readTune,
  "map-file": (context) => readMapFile(context as BuiltInContext),
  audio: (context) => readSoundFile(context as BuiltInContext),
  picture: (context) => context.readPicture(readPath(context, "a PNG or JPEG file")),
  reference: (context) => readReference(context as BuiltInContext),
});

/** What a group may give is optional here. `groups/` asks for the whole. */
const typeOf = (part: WordPart): string =>
  part.inherited ? readPart(part).type + (readPart(part).repeats ? "*" : "?") : part.type;

const typesOf = (parts: WordParts): Record<string, string> =>
  Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, typeOf(part)]));

/** The amount joins the attributes as `value`. */
function buildWithAmount(fallback: number | undefined, read: Build): Build {
  return (context) => {
    const omitted = context.text === "" && !context.children.some(({ tag }) => tag === "random");
    return { ...context.fields, value: omitted && fallback !== undefined ? fallback : read(context) };
  };
}

function builderOf(word: Word, readAmount: Build, read?: Build): Builder {
  const { type, children, amount, command, holds, form, choices, properties, includes, verbatim, short } = word;
  const omitted = Object.entries(children ?? {}).flatMap(([tag, part]) =>
    part.omitted === undefined ? [] : [[tag, part.omitted]],
  );
  return {
    type,
    attributes: typesOf(word.attributes ?? {}),
    socket: children || amount || command || holds ? typesOf(childPartsOf(word)) : undefined,
    text: word.hasText ?? (amount && true),
    words: form?.pattern === undefined ? form?.words : undefined,
    ordered: !word.isUnordered,
    under: command ? ["commands"] : word.under,
    offers: holds && "commands",
    advice: word.advice ?? (holds ? IN_COMMANDS : undefined),
    choices,
    properties,
    includes,
    verbatim,
    short,
    omitted: omitted.length > 0 ? Object.fromEntries(omitted) : undefined,
    build: read ?? (amount && buildWithAmount(amount.default, readAmount)),
  };
}

/** One grammar serves games and worlds: a game holds puppets, and one plug-in may serve both. */
function linkForm(form: Form, plugins: readonly Plugin[], limits: Limits): ReadonlyMap<string, Kind> {
  const readers: Partial<Record<string, Build>> = readersWithin(limits, form === "tagcade");
  const readAmount: Build = (context) => readNumber(context, limits, form === "tagcade");
  const withWordsBuilt = (plugin: Plugin): Plugin => {
    const built = wordsIn(form, plugin.words ?? []).map((word) => builderOf(word, readAmount));
    return plugin.words ? { ...plugin, builders: [...built, ...(plugin.builders ?? [])] } : plugin;
  };
  const builtIn = wordsIn(form, WORDS).map((word) => builderOf(word, readAmount, readers[word.type]));
  return linkGrammar(builtIn, plugins.map(withWordsBuilt));
}

/** The built-in words with those of some plug-ins. A form's grammar is linked when it is first asked for. */
export function createKinds(plugins: readonly Plugin[], limits: Limits): KindOf {
  const grammars = new Map<Form, ReadonlyMap<string, Kind>>();
  return (type, asked) => {
    const form = asked === "world" ? "game" : asked;
    const kinds = grammars.get(form) ?? linkForm(form, plugins, limits);
    grammars.set(form, kinds);
    return kinds.get(type) as Kind;
  };
}
