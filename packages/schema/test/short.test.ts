import { readFileSync } from "node:fs";
import { schemaFor, validate } from "@tagcade/schema";
import { describe, expect, test } from "vitest";

const read = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");
const game = read("every-spelling.xml");

// With none named, it is the native one where that is installed.
describe.for([undefined, "wasm"] as const)("the short form, with the engine %s", (engine) => {
  const messages = async (source) => (await validate(source, { engine })).map(({ message }) => message);

  test("accepts every spelling, and the long form under the new root", async () => {
    expect(await messages(game)).toEqual([]);
    expect(await messages(read("every-tag.xml").replace(/(<\/?)game/g, "$1tagcade"))).toEqual([]);
  });

  test("a <game> gets no short spelling, and no advice about its root", async () => {
    const long = read("every-tag.xml").replace("<circle>", '<circle radius="1">');
    expect(await messages(long)).toEqual(['<circle> has no attribute "radius"']);
  });

  test.for([
    ["what is missing", "<tagcade><object><circle/></object></tagcade>"],
    ["what is given twice", '<tagcade><window width="1"><width>2</width></window><window/></tagcade>'],
    [
      "includes",
      '<tagcade><include path="a"/><group><x><include path="b"/></x><map><include path="c"/></map></group></tagcade>',
    ],
    ["a part of a game", '<part><variables a="1"/><object name="b"/><include path="c.xml"/></part>'],
    ["a part of a list of commands", '<part><bounce/><push state="a"/><turn direction="left">1</turn></part>'],
    ["a part of an actor", '<part><turn joint="a" by="1"/><action name="b"><wait>1</wait></action></part>'],
    ["a part that is rows", "<part>\n#.#\n###\n</part>"],
  ])("accepts %s", async ([, source]) => {
    expect(await messages(source)).toEqual([]);
  });

  test.for([
    ["<stick/>", "<stik/>", expect.stringMatching(/^<stik> cannot stand here; expected .*<stick>/)],
    ["<pop/>", "<bounce/>", expect.stringContaining("<bounce> cannot stand here")],
    ["<pop/>", "<pop>now</pop>", "<pop> cannot hold text"],
    ["radius=", "radus=", '<circle> has no attribute "radus"'],
    ['"red"', '"rde"', '"color" of <line> must be a colour name such as red, or #rgb, #rrggbb or #rrggbbaa, not "rde"'],
    ['"up" enabled', '"north" enabled', '"facing" of <object> must be up, down, left or right, not "north"'],
    ["left a", "lfet a", '"button" of <input> must be a key name, such as a, num1, left or space, not "lfet"'],
    ['"320"', '"8193"', '"width" of <window> must be a whole number from 1 to 8192, not "8193"'],
    ["20, 30", "20 30", '"position" of <group> must be two values with a comma between, such as 20, 30, not "20 30"'],
    [">pixel<", ">exact<", '<type> must be box or pixel, not "exact"'],
    ['"velocity"', '"speed"', '"touches" of <tagcade> must be placement or velocity, not "speed"'],
    ["<keys ", '<include file="a.xml"/>$&', '<include> has no attribute "file"'],
    [/<tagcade.*/s, '<part><circle radus="1"/></part>', '<circle> has no attribute "radus"'],
    [/<tagcade.*/s, "<part><objct/></part>", expect.stringContaining("<objct> cannot stand here")],
  ])("rejects %s as %s", async ([from, to, message]) => {
    expect(await messages(game.replace(from, to))).toEqual([message]);
  });

  test("points at the attribute", async () => {
    const source = "<tagcade>\n<object name='a hiden=\"1\"'\n   hiden = 'true' facing='x'/></tagcade>";
    expect(await validate(source, { engine })).toMatchObject([
      { line: 3, column: 4 },
      { line: 3, column: 19 },
    ]);
  });
});

test("the root picks the schema", () => {
  const texts = ["<game/>", '\n<?xml version="1.0"?><!-- <game> --><tagcade\n>', "<part>", "<world/>", "game"];
  expect(texts.map(schemaFor)).toEqual(["tagcade.xsd", "tagcade-short.xsd", "tagcade-short.xsd", undefined, undefined]);
});
