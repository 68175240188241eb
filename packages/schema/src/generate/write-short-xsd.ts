// Writes tagcade-short.xsd from the declarations of the words. `pnpm xsd` runs it.

import {
  createVocabulary,
  hostsOfParts,
  INCLUDE,
  isPair,
  PART,
  type Spot,
  type TextForm,
  type Word,
} from "@tagcade/model";
import { createDefinitions, formOf } from "./definitions.js";
import { ANY_NUMBER, documentation, xs } from "./xml.js";

const HEAD = `<!--
  The tags, attributes and words of a Tagcade game whose root is <tagcade>, and of a <part> that it includes. What is
  missing or given twice is for the loader to judge. This file is generated from the declarations in @tagcade/model.
-->`;

const PAIR: TextForm = { name: "pair", help: "Two values with a comma between, such as 20, 30.", pattern: "(.*,.*)?" };

/** What the `type` of any text may say, besides its own. */
const PLAIN_TYPES = ["string", "number", "boolean", "vector", "angles"];

/** All that one name may mean where it stands. Only a `<part>`, whose place is unknown, makes that more than one thing. */
type Meanings = readonly Spot[];

const unique = <Each>(list: readonly Each[]): Each[] => [...new Set(list)];

const isPairWord = ({ children = {} }: Word): boolean => isPair({ children: new Map(Object.entries(children)) });

const isOnlyText = ({ word }: Spot): boolean => !word.children && !word.amount;

const takesText = (spot: Spot): boolean =>
  isOnlyText(spot) ||
  isPairWord(spot.word) ||
  Boolean(spot.word.amount ?? spot.word.hasText ?? spot.word.includes ?? spot.word.short?.splits);

const helpOf = (meanings: Meanings): string[] => documentation(meanings[0]?.help);

/** By name, what each of several elements takes. */
function gather(hosts: Meanings, namesOf: (host: Spot) => ReadonlyMap<string, Spot>): [string, Meanings][] {
  const found = new Map<string, Spot[]>();
  for (const [name, spot] of hosts.flatMap((host) => [...namesOf(host)]))
    found.set(name, [...(found.get(name) ?? []), spot]);
  return [...found];
}

/** The form of a text, if all its meanings have the same. An empty text is a missing one, and so for the loader. */
function sharedFormOf(meanings: Meanings): TextForm | undefined {
  const forms = unique(meanings.map((spot) => (isPairWord(spot.word) ? PAIR : formOf(spot))));
  return forms.length === 1 && forms[0]?.pattern !== ".+" ? forms[0] : undefined;
}

/** XML Schema can judge a text only where no tag may stand, so such an element cannot hold an `<include>`. */
const isJudged = (meanings: Meanings): boolean => meanings.every(isOnlyText) && sharedFormOf(meanings) !== undefined;

/** The text of the XSD for files whose root is `<tagcade>` or `<part>`. */
export function writeShortXsd(): string {
  const vocabulary = createVocabulary();
  const { define, simpleTypeOf, write } = createDefinitions();

  function holdsCommands(spot: Spot, seen = new Set<Word>()): boolean {
    if (spot.word.holds) return true;
    if (seen.has(spot.word)) return false;
    seen.add(spot.word);
    return [...vocabulary.childrenOf(spot).values()].some((child) => holdsCommands(child, seen));
  }

  /** Has all that makes one word's type differ from place to place. */
  function variantOf(spot: Spot): string {
    const { word, part, places } = spot;
    const isNamed = vocabulary.attributesOf(spot).has("name") && !word.attributes?.name && !word.children?.name;
    return [word.type, part.form?.name, isNamed && "named", holdsCommands(spot) && places].filter(Boolean).join(".");
  }

  const nameOf = (meanings: Meanings): string => unique(meanings.map(variantOf)).sort().join("_");

  function typeAttributeOf(meanings: Meanings): string[] {
    const words = meanings.flatMap((spot) => [
      spot.word.type,
      ...(isOnlyText(spot) || spot.word.amount || spot.word.hasText || isPairWord(spot.word) ? PLAIN_TYPES : []),
    ]);
    // A command's may name any other, whatever its tag.
    const isFree = meanings.length > 1 || meanings.some(({ word }) => word.command ?? word.under);
    const type = simpleTypeOf(isFree ? undefined : { name: `${words[0]}.type`, words: unique(words) });
    return xs("attribute", { name: "type", type }, documentation("Names its builder. The tag alone does that too."));
  }

  function attributesOf(meanings: Meanings): string[][] {
    const declared = gather(meanings, vocabulary.attributesOf).map(([name, each]) =>
      xs("attribute", { name, type: simpleTypeOf(sharedFormOf(each)) }, helpOf(each)),
    );
    const assigns = meanings.some(({ word }) => word.short?.assigns);
    return [...declared, assigns ? xs("anyAttribute", { processContents: "skip" }) : typeAttributeOf(meanings)];
  }

  function includeElement(): string[] {
    const attributes = Object.entries(INCLUDE.attributes ?? {}).map(([name, { help }]) =>
      xs("attribute", { name, type: "xs:string" }, documentation(help)),
    );
    const type = define("complexType", "include.element", () => attributes);
    return xs("element", { name: INCLUDE.type, type }, documentation(INCLUDE.help));
  }

  function childrenOf(hosts: Meanings): string[] {
    const children = gather(hosts, vocabulary.childrenOf);
    const elementsOf = (list: typeof children): string[][] =>
      list.map(([name, each]) => xs("element", { name, type: typeOf(each) }, helpOf(each)));
    // Many lists take the same commands, so those are written once.
    const [only] = hosts.length === 1 ? hosts : [];
    const commands = only ? children.filter(([, [spot]]) => spot?.word.command) : [];
    const name = `commands.${only?.places}${only?.isConditional && only.places.includes("A") ? ".unheld" : ""}`;
    return xs(
      "choice",
      ANY_NUMBER,
      ...elementsOf(children.filter((child) => !commands.includes(child))),
      commands.length > 0
        ? xs("group", { ref: define("group", name, () => [xs("choice", {}, ...elementsOf(commands))]) })
        : [],
      xs("group", { ref: define("group", "include", () => [xs("choice", {}, includeElement())]) }),
    );
  }

  function contentOf(meanings: Meanings): string[][] {
    const attributes = attributesOf(meanings);
    if (isJudged(meanings)) {
      return [xs("simpleContent", {}, xs("extension", { base: simpleTypeOf(sharedFormOf(meanings)) }, ...attributes))];
    }
    // A property may have any tag, so only the loader can judge what is inside.
    const anything = xs("sequence", {}, xs("any", { processContents: "skip", ...ANY_NUMBER }));
    return [meanings.some(({ word }) => word.properties) ? anything : childrenOf(meanings), ...attributes];
  }

  function typeOf(given: Meanings): string {
    const meanings = [...new Map(given.map((spot) => [variantOf(spot), spot])).values()];
    const mixed = meanings.some(takesText) && !isJudged(meanings) ? "true" : undefined;
    return define("complexType", `${nameOf(meanings)}.element`, () => contentOf(meanings), { mixed });
  }

  const hosts = hostsOfParts(vocabulary);
  const root = hosts.slice(0, 1);
  const game = xs("element", { name: "tagcade", type: typeOf(root) }, helpOf(root));
  // Its text is the rows of a map or a bitmap.
  const type = define("complexType", "part.element", () => [childrenOf(hosts)], { mixed: "true" });
  return write(HEAD, game, xs("element", { name: PART.type, type }, documentation(PART.help)));
}
