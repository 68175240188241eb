import { WORDS } from "@tagcade/model";
import { expect, test } from "vitest";
import { writeXsd } from "../src/generate/write-xsd.js";

test("tagcade.xsd is what the declarations give. If it is stale, run pnpm xsd", async () => {
  await expect(writeXsd()).toMatchFileSnapshot("../tagcade.xsd");
});

test("every command has a place in it", () => {
  const xsd = writeXsd();
  expect(WORDS.filter(({ command, type }) => command && !xsd.includes(`<xs:element name="${type}"`))).toEqual([]);
});

test("every tag and attribute has a sentence of help", () => {
  const declared = writeXsd().match(/<xs:(element|attribute) .*\n.*/g) ?? [];
  expect(declared.length).toBeGreaterThan(200);
  expect(declared.filter((lines) => !/<xs:documentation>.{8,}/.test(lines))).toEqual([]);
});
