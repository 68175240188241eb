import type { Plugin } from "@tagcade/model";
import { coded, Fault } from "../diagnostics/fault.js";
import { quote } from "../diagnostics/wording.js";

type Test = (value: unknown) => boolean;
type Shape = Readonly<Record<string, readonly [test: Test, words: string]>>;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText: Test = (value) => typeof value === "string" && value !== "";
const isFunction: Test = (value) => typeof value === "function";
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);

const TEXT = [isText, "a string"] as const;
const TEXTS = [optional(listOf(isText)), "a list of strings"] as const;
const TYPES = [
  optional((value) => isRecord(value) && Object.values(value).every(isText)),
  "an object of type names",
] as const;
const RECORDS = [optional(listOf(isRecord)), "a list of objects"] as const;

const HANDLER: Shape = { type: TEXT, start: [isFunction, "a function"] };
const isPart = (part: unknown): boolean => isRecord(part) && isText(part.type);
const PARTS = [
  optional((value) => isRecord(value) && Object.values(value).every(isPart)),
  "an object of { type, help }",
] as const;
const isPlaces: Test = (value) => typeof value === "string" && /^[ETAOS]+$/.test(value);
const CHOICES = [optional(listOf(listOf(isText))), "a list of lists of tags"] as const;
const LISTS = {
  words: {
    type: TEXT,
    under: TEXTS,
    oneOf: TEXTS,
    attributes: PARTS,
    children: PARTS,
    choices: CHOICES,
    holds: [optional(isPlaces), 'letters of "ETAOS"'],
    command: [
      optional((value) => isRecord(value) && isPlaces(value.places)),
      'an object whose places are letters of "ETAOS"',
    ],
  },
  builders: {
    type: TEXT,
    under: TEXTS,
    words: TEXTS,
    properties: TEXTS,
    socket: TYPES,
    attributes: TYPES,
    choices: CHOICES,
    build: [optional(isFunction), "a function"],
  },
  readers: { gives: TEXT, endings: [listOf(isText), "a list of strings"], read: [isFunction, "a function"] },
  behaviours: HANDLER,
  verbs: HANDLER,
} satisfies Record<string, Shape>;

/** Plug-ins are often plain JavaScript, which no compiler has seen. Throws a `Fault` at the first that is malformed. */
export function checkPlugins(plugins: readonly Plugin[]): void {
  if (!listOf(isRecord)(plugins)) {
    throw new Fault(
      "plugins must be a list of objects, each { name, words, builders, readers, behaviours, verbs }",
      coded("bad-plugin"),
    );
  }
  plugins.forEach((plugin, index) => {
    const owner = `the plug-in ${isText(plugin.name) ? quote(plugin.name) : `at index ${index}`}`;
    const check = (record: object, shape: Shape, path: string): void => {
      for (const [key, [test, words]] of Object.entries(shape)) {
        if (!test(Reflect.get(record, key)))
          throw new Fault(`in ${owner}, ${path}${key} must be ${words}`, coded("bad-plugin"));
      }
    };
    check(
      plugin,
      { name: TEXT, words: RECORDS, builders: RECORDS, readers: RECORDS, behaviours: RECORDS, verbs: RECORDS },
      "",
    );
    for (const key of ["words", "builders", "readers", "behaviours", "verbs"] as const) {
      for (const [at, each] of (plugin[key] ?? []).entries()) check(each, LISTS[key], `${key}[${at}].`);
    }
  });
}
