import { readdirSync, readFileSync } from "node:fs";
import { objectXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { textColumns } from "../src/text/columns.js";
import { define } from "./loading.js";

test.each<[string, string, number]>([
  ["plain text", "Score: 10 #*", 12],
  ["Latin, Greek and signs", "déjà Ω © ♥ ←", 12],
  ["wide characters", "青い", 4],
  ["combining marks", "e\u0301a\u0323\u0302", 2],
  ["a mark of Unicode 17", "a\u1add", 1],
  ["Hangul in letters", "한글".normalize("NFD"), 4],
  ["a blue heart", "\u{1f499}", 2],
  ["a red heart", "\u2764\ufe0f", 2],
  ["a heart as a letter", "\u2764\ufe0e\u2764", 2],
  ["a selector after a letter", "a\ufe0f", 1],
  ["keycaps", "1\ufe0f\u20e32\u20e3", 4],
  ["two flags", "\u{1f1eb}\u{1f1f7}\u{1f1ef}\u{1f1f5}", 4],
  ["a region's flag", "\u{1f3f4}\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}", 2],
  ["a skin tone", "\u{1f44d}\u{1f3fd}", 2],
  ["a skin tone on a narrow hand", "\u270c\u{1f3fd}", 2],
  ["a skin tone alone", "\u{1f3fd}", 2],
  ["a family", "\u{1f468}\u200d\u{1f469}\u200d\u{1f467}\u200d\u{1f466}", 2],
  ["a couple with two tones", "\u{1f469}\u{1f3fb}\u200d\u2764\ufe0f\u200d\u{1f468}\u{1f3ff}", 2],
  ["a rainbow flag", "\u{1f3f3}\ufe0f\u200d\u{1f308}", 2],
  ["a burning heart with no selector", "\u2764\u200d\u{1f525}", 2],
])("%s takes its columns", async (_, content, columns) => {
  const sprite = `<sprite><text><content>${content}</content><size>20</size></text></sprite>`;
  const { objects } = await define([objectXml("a", { sprite }), objectXml("b", { at: ["a.width", 0] })]);
  expect(objects[1]?.position.x).toBe(10 * columns);
});

test("columns come from no table of the engine's", () => {
  const folder = new URL("../src/text/", import.meta.url);
  const code = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8").replace(/^\/\/.*/gm, ""));
  expect(code.join("")).not.toMatch(/\\p\{|Intl|normalize/i);
  expect(textColumns("\u{10ffff}")).toBe(1);
});
