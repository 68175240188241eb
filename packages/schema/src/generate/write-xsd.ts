// Writes tagcade.xsd from the declarations of the words. `pnpm xsd` runs it.

import { createVocabulary, readPart, type Spot, type TextForm } from "@tagcade/model";
import { ANY_COMMAND, contentModelOf, type Particle } from "./content-model.js";
import { documentation, xs } from "./xml.js";

const HEAD = `<?xml version="1.0" encoding="UTF-8"?>
<!--
  The shape of a Tagcade game: which tags stand where, and in what order. Names, expressions and whether a member
  ends up complete are for the loader to judge. This file is generated from the declarations in @tagcade/model.
-->`;

/** What an element with no text and no children may still hold. */
const NOTHING: TextForm = { name: "nothing", help: "Empty.", pattern: " ?" };

/** An expression, where it is an attribute. */
const SOME_TEXT: TextForm = { name: "name", help: "At least one character.", pattern: ".+" };

const OCCURS: Readonly<Record<string, Record<string, string>>> = {
  "?": { minOccurs: "0" },
  "*": { minOccurs: "0", maxOccurs: "unbounded" },
  "+": { maxOccurs: "unbounded" },
};

/** The text of the XSD for files with this root. */
export function writeXsd(root = "game"): string {
  const vocabulary = createVocabulary();
  /** The named types and groups, each once. */
  const definitions = new Map<string, string[]>();

  function define(tag: string, name: string, write: () => string[][], attributes = {}): string {
    const key = `${tag} ${name}`;
    if (definitions.has(key)) return name;
    // It holds its place meanwhile, since a type may contain itself.
    definitions.set(key, []);
    definitions.set(key, xs(tag, { name, ...attributes }, ...write()));
    return name;
  }

  function simpleTypeOf({ name, help, words, pattern, items }: TextForm): string {
    const restriction = (facet: string, values: readonly string[]): string[] =>
      xs("restriction", { base: "xs:token" }, ...values.map((value) => xs(facet, { value })));
    function content(): string[] {
      if (items)
        return xs(
          "restriction",
          {},
          xs("simpleType", {}, xs("list", { itemType: simpleTypeOf(items) })),
          xs("minLength", { value: "1" }),
        );
      if (words && pattern) {
        const members = [simpleTypeOf({ name: `${name}Name`, words }), simpleTypeOf({ name: `${name}Code`, pattern })];
        return xs("union", { memberTypes: members.join(" ") });
      }
      return words ? restriction("enumeration", words) : restriction("pattern", pattern ? [pattern] : []);
    }
    return define("simpleType", name, () => [documentation(help), content()]);
  }

  function textTypeOf({ word, part }: Spot): string {
    const form = part.form ?? word.form ?? (word.amount && SOME_TEXT);
    return form ? simpleTypeOf(form) : "xs:string";
  }

  const attributesOf = (spot: Spot): string[][] =>
    [...vocabulary.attributesOf(spot)].map(([name, each]) => {
      const use = readPart(each.part).isOptional ? undefined : "required";
      return xs("attribute", { name, type: textTypeOf(each), use }, documentation(each.help));
    });

  /** All that makes one word's type differ from place to place, down through whatever it can hold. */
  function variantOf(spot: Spot): string {
    const seen = new Map([[spot.word, spot]]);
    for (const each of seen.values()) {
      for (const child of vocabulary.childrenOf(each).values()) if (!seen.has(child.word)) seen.set(child.word, child);
    }
    const under = [...seen.values()];
    const inherits = spot.isPartial && under.some(({ part }, at) => at > 0 && part.inherited);
    const holds = under.some(({ word }) => word.holds);
    return [inherits && "partial", holds && spot.places]
      .filter(Boolean)
      .map((mark) => `.${mark}`)
      .join("");
  }

  function particleOf(particle: Particle, spot: Spot, children: ReadonlyMap<string, Spot>): string[] {
    const occurs = OCCURS[particle.count] ?? {};
    if ("kind" in particle)
      return xs(particle.kind, occurs, ...particle.items.map((item) => particleOf(item, spot, children)));
    if (particle.tag === ANY_COMMAND) return xs("group", { ref: commandsOf(spot, children), ...occurs });
    const child = children.get(particle.tag);
    if (!child) throw new Error(`The order of <${spot.word.type}> names "${particle.tag}", which is no child of it.`);
    return xs("element", { name: particle.tag, type: typeOf(child, spot), ...occurs }, documentation(child.help));
  }

  function commandsOf(spot: Spot, children: ReadonlyMap<string, Spot>): string {
    const items = [...children].flatMap(([tag, { word }]) => (word.command ? [{ tag, count: "" }] : []));
    const name = `${ANY_COMMAND}.${spot.places}${spot.isConditional && spot.places.includes("A") ? ".unheld" : ""}`;
    return define("group", name, () => [particleOf({ kind: "choice", items, count: "" }, spot, children)]);
  }

  function contentOf(spot: Spot): string[][] {
    // A property may have any tag, so only the loader can judge what is inside.
    if (spot.word.properties) return [xs("sequence", {}, xs("any", { processContents: "skip", ...OCCURS["*"] }))];
    const children = vocabulary.childrenOf(spot);
    if (children.size > 0) return [particleOf(contentModelOf(spot, children), spot, children), ...attributesOf(spot)];
    return [xs("simpleContent", {}, xs("extension", { base: simpleTypeOf(NOTHING) }, ...attributesOf(spot)))];
  }

  function typeOf(spot: Spot, parent?: Spot): string {
    const { type, children, amount, attributes, includes } = spot.word;
    if (children && !attributes && vocabulary.childrenOf(spot).size === 0) return simpleTypeOf(NOTHING);
    if (children || amount) {
      const mixed = amount || includes ? "true" : undefined;
      return define("complexType", `${type}.element${variantOf(spot)}`, () => contentOf(spot), { mixed });
    }
    if (!parent?.word.isUnordered) return textTypeOf(spot);
    // A text in a puppet or an actor may say its type.
    const base = textTypeOf(spot);
    const extension = xs("extension", { base }, xs("anyAttribute", { processContents: "skip" }));
    return define("complexType", `${base}.typed`, () => [xs("simpleContent", {}, extension)]);
  }

  const spot = vocabulary.root(root);
  if (!spot) throw new Error(`There is no word "${root}".`);
  // Only the root is a global element, so nothing else can be one.
  const element = xs("element", { name: root, type: typeOf(spot) }, documentation(spot.help));
  const schema = xs("schema", { "xmlns:xs": "http://www.w3.org/2001/XMLSchema" }, element, ...definitions.values());
  return `${[HEAD, ...schema].join("\n")}\n`;
}
