// Writes tagcade-world.xsd from the declarations of the words. `pnpm xsd` runs it.

import { createVocabulary, type Spot } from "@tagcade/model";
import { createDefinitions, formOf } from "./definitions.js";
import { ANY_NUMBER, documentation, xs } from "./xml.js";

const HEAD = `<!--
  The tags and attributes of a Tagcade world, puppet or gib. Any tag in a world, a puppet, a joint or a gib may be a
  property, so this schema is lax: what is missing, doubled or out of place is for the loader to judge. This file is
  generated from the declarations in @tagcade/model.
-->`;

const ROOTS = ["world", "puppet", "gib"];

type Named = ReadonlyMap<string, Spot>;

/** The text of the XSD for files whose root is `<world>`, `<puppet>` or `<gib>`. */
export function writeWorldXsd(): string {
  const vocabulary = createVocabulary();
  const { define, simpleTypeOf, write } = createDefinitions();

  // XML Schema can set known tags beside unknown ones only if the known ones are global.
  const globals = new Map<string, Spot>();
  for (const tag of ROOTS) {
    const spot = vocabulary.root(tag);
    if (spot) globals.set(tag, spot);
  }
  for (const host of globals.values()) {
    if (!host.word.properties) continue;
    for (const [tag, spot] of vocabulary.childrenOf(host)) if (!globals.has(tag)) globals.set(tag, spot);
  }
  /** Of all that a property may be, only a plane has parts. */
  const plane = [...globals.values()].filter(({ word }) => word.type === "plane");

  /** An empty text is a missing one, and so for the loader. */
  const textTypeOf = (spot: Spot): string => simpleTypeOf(formOf(spot)?.pattern === ".+" ? undefined : formOf(spot));

  /** Of two meanings of one name, the first is taken. */
  const gather = (hosts: readonly Spot[], namesOf: (host: Spot) => Named): [string, Spot][] =>
    hosts
      .flatMap((host) => [...namesOf(host)])
      .filter(([name], at, all) => all.findIndex(([other]) => other === name) === at);

  const attributesOf = (hosts: readonly Spot[]): string[][] => [
    ...gather(hosts, vocabulary.attributesOf).map(([name, spot]) =>
      xs("attribute", { name, type: textTypeOf(spot) }, documentation(spot.help)),
    ),
    xs(
      "attribute",
      { name: "type", type: "xs:string" },
      documentation("Makes it a property of that type, such as number."),
    ),
  ];

  function childrenOf(hosts: readonly Spot[]): string[] {
    if (hosts.some(({ word }) => word.properties))
      return xs("sequence", {}, xs("any", { processContents: "lax", ...ANY_NUMBER }));
    const elements = gather(hosts, vocabulary.childrenOf).map(([name, spot]) =>
      xs("element", { name, type: typeOf(spot) }, documentation(spot.help)),
    );
    return elements.length > 0 ? xs("choice", ANY_NUMBER, ...elements) : [];
  }

  function typeOf(spot: Spot): string {
    return define("complexType", `${spot.word.type}.element`, () =>
      spot.word.children
        ? [childrenOf([spot]), ...attributesOf([spot])]
        : [xs("simpleContent", {}, xs("extension", { base: textTypeOf(spot) }, ...attributesOf([spot])))],
    );
  }

  /** It also takes what a property of the same tag would. */
  function globalTypeOf(spot: Spot): string {
    const hosts = [spot, ...plane];
    const name = `${spot.word.children ? spot.word.type : "text"}.or.property`;
    return define("complexType", name, () => [childrenOf(hosts), ...attributesOf(hosts)], { mixed: "true" });
  }

  return write(
    HEAD,
    ...[...globals].map(([name, spot]) => xs("element", { name, type: globalTypeOf(spot) }, documentation(spot.help))),
  );
}
