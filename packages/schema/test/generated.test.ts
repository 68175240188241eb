import { WORDS, wordsIn } from "@tagcade/model";
import { describe, expect, test } from "vitest";
import { writeShortXsd } from "../src/generate/write-short-xsd.js";
import { writeWorldXsd } from "../src/generate/write-world-xsd.js";
import { writeXsd } from "../src/generate/write-xsd.js";

describe.for([
  ["tagcade.xsd", writeXsd(), "game"],
  ["tagcade-short.xsd", writeShortXsd(), "tagcade"],
])("%s", ([name, xsd, form]) => {
  test("is what the declarations give. If it is stale, run pnpm xsd", async () => {
    await expect(xsd).toMatchFileSnapshot(`../${name}`);
  });

  test("every command has a place in it", () => {
    expect(
      wordsIn(form, WORDS).filter(({ command, type }) => command && !xsd.includes(`<xs:element name="${type}"`)),
    ).toEqual([]);
  });

  test("every tag and attribute has a sentence of help", () => {
    const declared = xsd.match(/<xs:(element|attribute) .*\n.*/g) ?? [];
    expect(declared.length).toBeGreaterThan(200);
    expect(declared.filter((lines) => !/<xs:documentation>.{8,}/.test(lines))).toEqual([]);
  });
});

test("tagcade-world.xsd is what the declarations give. If it is stale, run pnpm xsd", async () => {
  await expect(writeWorldXsd()).toMatchFileSnapshot("../tagcade-world.xsd");
});
