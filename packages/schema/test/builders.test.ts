import { COLORS, KEYS } from "@tagcade/model";
import { XmlDocument } from "libxml2-wasm";
import { afterAll, expect, test } from "vitest";
import { gameBuilders } from "../../loader/src/builders/game.js";
import { WORLD_BUILDERS } from "../../loader/src/builders/worlds.js";
import { XSD } from "../src/xsd.js";

// A node is only an address in its document, which is freed once collected. The hook holds that until the tests end.
const document = XmlDocument.fromString(XSD);
afterAll(() => document.dispose());

const schema = document.root;
const find = (node, path) => node.find(path, { xs: "http://www.w3.org/2001/XMLSchema" });
const attribute = (node, name) => node.attr(name)?.value;
const named = (kind, name) => find(schema, `xs:${kind}[@name="${name}"]`)[0];
const wordsOf = (type) =>
  find(schema, `xs:simpleType[@name="${type}"]//xs:enumeration/@value`).map(({ value }) => value);
const bare = (type) => type.replace(/[?*+]$/, "");

/** The declarations of the tags and attributes that an element's declaration allows, in order. */
function partsOf(node) {
  const type = named("complexType", attribute(node, "type") ?? attribute(node, "base"));
  const inner = find(node, "xs:*").flatMap((child) => {
    if (child.name === "element" || child.name === "attribute") return [child];
    return partsOf(child.name === "group" ? named("group", attribute(child, "ref")) : child);
  });
  return [...(type ? partsOf(type) : []), ...inner];
}

const builders = [...gameBuilders(), ...WORLD_BUILDERS];
const builderOf = (type) => builders.find((builder) => builder.type === bare(type));
const commands = builders.filter(({ under }) => under?.includes("commands"));
const guests = builders.filter(({ under }) => under);

/** Each declaration of a tag, with the builder that the loader uses in that place. */
const pairs = new Map();
(function walk(declaration, builder, path) {
  const key = `${declaration.line} ${builder?.type}`;
  if (!builder || pairs.has(key)) return;
  const parts = partsOf(declaration);
  const of = (kind) =>
    new Map(parts.filter(({ name }) => name === kind).map((part) => [attribute(part, "name"), part]));
  const tags = of("element");
  pairs.set(key, { path, declaration, builder, tags, attributes: of("attribute") });
  for (const [tag, child] of tags) {
    const type = builder.socket?.[tag];
    walk(child, type ? builderOf(type) : guests.find((guest) => guest.type === tag), `${path}/${tag}`);
  }
})(named("element", "game"), builderOf("game"), "game");

test("each tag takes the children that its builder takes, in the same order", () => {
  expect(pairs.size).toBeGreaterThan(100);
  for (const { path, builder, tags } of pairs.values()) {
    // A property may have any tag, which no XSD can say.
    if (builder.properties) continue;
    const own = [...tags.keys()].filter((tag) => !(builder.offers && guests.some(({ type }) => type === tag)));
    expect(own, path).toEqual(Object.keys(builder.socket ?? {}));
  }
});

test("every command has a place", () => {
  const lists = [...pairs.values()].filter(({ builder }) => builder.offers === "commands");
  const placed = new Set(lists.flatMap(({ tags }) => [...tags.keys()]));
  expect(commands.map(({ type }) => type).filter((type) => !placed.has(type))).toEqual([]);
});

test("each tag has its builder's attributes, and needs the same ones", () => {
  for (const { path, builder, attributes } of pairs.values()) {
    const declared = [...attributes].map(([name, node]) => [name, attribute(node, "use") === "required"]);
    const built = Object.entries(builder.attributes ?? {}).map(([name, type]) => [name, !type.endsWith("?")]);
    expect(Object.fromEntries(declared), path).toEqual(Object.fromEntries(built));
  }
});

test("word lists are the builders', and keys and colours are the model's", () => {
  for (const { path, declaration, builder, attributes } of pairs.values()) {
    expect(wordsOf(attribute(declaration, "type")), path).toEqual(builder.words ?? []);
    for (const [name, node] of attributes) {
      expect(wordsOf(attribute(node, "type")), `${path} ${name}`).toEqual(
        builderOf(builder.attributes[name]).words ?? [],
      );
    }
  }
  expect(wordsOf("key")).toEqual(KEYS);
  expect(wordsOf("colorName")).toEqual([...COLORS.keys()]);
});

test("every tag and attribute is documented", () => {
  const silent = find(schema, "(//xs:element | //xs:attribute)[not(xs:annotation/xs:documentation)]");
  expect(silent.map((node) => attribute(node, "name"))).toEqual([]);
});
