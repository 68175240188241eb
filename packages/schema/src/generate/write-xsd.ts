// Writes tagcade.xsd from the declarations of the words. `pnpm xsd` runs it.

import { createVocabulary, readPart, type Spot, type TextForm } from "@tagcade/model";
import { ANY_COMMAND, contentModelOf, type Particle } from "./content-model.js";
import { createDefinitions, formOf } from "./definitions.js";
import { ANY_NUMBER, documentation, xs } from "./xml.js";

const HEAD = `<!--
  The shape of a Tagcade game: which tags stand where, and in what order. Names, expressions and whether a member
  ends up complete are for the loader to judge. This file is generated from the declarations in @tagcade/model.
-->`;

/** What an element with no text and no children may still hold. */
const NOTHING: TextForm = { name: "nothing", help: "Empty.", pattern: " ?" };

/** The children that a puppet from another tool, which can hold none, gives as attributes. */
const OF_AN_INCLUDE = ["name", "scale"];

const OCCURS: Readonly<Record<string, Record<string, string>>> = {
  "?": { minOccurs: "0" },
  "*": ANY_NUMBER,
  "+": { maxOccurs: "unbounded" },
};

/** The text of the XSD for files with this root. */
export function writeXsd(root = "game"): string {
  const vocabulary = createVocabulary();
  const { define, simpleTypeOf, write } = createDefinitions();
  const textTypeOf = (spot: Spot): string => simpleTypeOf(formOf(spot));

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
    if (spot.word.properties) {
      const given = [...vocabulary.childrenOf(spot)].filter(([name]) => OF_AN_INCLUDE.includes(name));
      return [
        xs("sequence", {}, xs("any", { processContents: "skip", ...ANY_NUMBER })),
        ...given.map(([name, each]) => xs("attribute", { name, type: textTypeOf(each) }, documentation(each.help))),
      ];
    }
    const children = vocabulary.childrenOf(spot);
    if (children.size > 0) return [particleOf(contentModelOf(spot, children), spot, children), ...attributesOf(spot)];
    return [xs("simpleContent", {}, xs("extension", { base: simpleTypeOf(NOTHING) }, ...attributesOf(spot)))];
  }

  function typeOf(spot: Spot, parent?: Spot): string {
    const { type, children, amount, includes } = spot.word;
    if (children && vocabulary.attributesOf(spot).size === 0 && vocabulary.childrenOf(spot).size === 0)
      return simpleTypeOf(NOTHING);
    if (children || amount) {
      const mixed = amount || includes ? "true" : undefined;
      return define("complexType", `${type}.element${variantOf(spot)}`, () => contentOf(spot), { mixed });
    }
    if (spot.word.attributes) {
      const extension = xs("extension", { base: textTypeOf(spot) }, ...attributesOf(spot));
      return define("complexType", `${type}.element`, () => [xs("simpleContent", {}, extension)]);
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
  return write(HEAD, xs("element", { name: root, type: typeOf(spot) }, documentation(spot.help)));
}
