import { readdirSync, readFileSync } from "node:fs";
import { XmlDocument, XsdValidator } from "libxml2-wasm";
import { expect, test } from "vitest";
import { writeWorldXsd } from "../src/generate/write-world-xsd.js";

const schema = XmlDocument.fromString(writeWorldXsd());
const validator = XsdValidator.fromDoc(schema);
const judging = (text: string) => () => validator.validate(XmlDocument.fromString(text));

const games = new URL("../../../games/", import.meta.url);
const shipped = readdirSync(games, { withFileTypes: true })
  .filter(({ name }) => name !== "node_modules")
  .flatMap((entry) =>
    entry.isDirectory()
      ? readdirSync(new URL(entry.name, games), { recursive: true }).map((path) => `${entry.name}/${path}`)
      : entry.name,
  )
  .filter((path) => /\.(world|puppet|gib)$/.test(path));

test("every shipped world, puppet and gib is valid", () => {
  expect(shipped.length).toBeGreaterThan(5);
  for (const path of shipped) expect(judging(readFileSync(new URL(path, games), "utf8")), path).not.toThrow();
});

test.for([
  '<world><joint><puppet name="fox" scale="0.1">Fox.glb</puppet></joint></world>',
  '<puppet><joint name="a" gib="a.gib"/><clip name="c" end="loop"><track joint="a" ease="in"><key at="0">1</key></track></clip></puppet>',
  '<world><actor puppet="p"><action name="a"><learn joint="j" clip="c"><key at="0">1 2</key></learn><play clip="c" speed="2"/><stop clip="c"/></action></actor></world>',
  '<gib><weight type="number">3</weight><color type="string">any</color><clip type="string">x</clip></gib>',
  '<gib><limits type="plane"><p1>0 0</p1><p2>1 1</p2></limits></gib>',
  '<world><wind strength="2"/></world>',
])("accepts %s", (text) => {
  expect(judging(text)).not.toThrow();
});

test.for([
  ['<puppet><clip name="c" end="never"/></puppet>', "never"],
  ['<puppet><clip name="c"><trak/></clip></puppet>', "trak"],
  ['<world><joint><joint nmae="a"/></joint></world>', "nmae"],
  ['<world><actor><action name="a"><jump/></action></actor></world>', "jump"],
])("refuses %s", ([text, word]) => {
  expect(judging(text)).toThrow(word);
});
