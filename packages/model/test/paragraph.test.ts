import fc from "fast-check";
import { expect, test } from "vitest";
import { charactersOf, columnsOf, linesShown, type Paragraph } from "../src/index.js";

const FAMILY = "👨‍👩‍👧";
const ACUTE = "e\u0301";
const WIDTHS = { 世: 2, 界: 2, "👨": 2, [FAMILY]: 2, [ACUTE]: 1 };

const paragraphOf = (text: string, wrap: number, widths?: Paragraph["widths"]): Paragraph<number> => ({
  lines: text.split("\n").map((line) => ({ pieces: [line], columns: columnsOf(charactersOf(line, widths), widths) })),
  wrap,
  ...(widths && { widths }),
});

const wrapped = (...given: Parameters<typeof paragraphOf>) => linesShown(paragraphOf(...given)).map(({ text }) => text);

test.each<[string, number, string[]]>([
  ["one two three", 7, ["one two", "three"]],
  ["one two three", 6, ["one", "two", "three"]],
  ["a bcdefghij k", 4, ["a", "bcde", "fghi", "j k"]],
  ["abcd efgh", 4, ["abcd", "efgh"]],
  ["a  b    c", 4, ["a  b", "c"]],
  ["  a b", 4, ["  a", "b"]],
  ["  abcd", 4, ["abcd"]],
  ["abcd   ", 4, ["abcd"]],
  ["      ", 4, [""]],
  ["a\n\nb\n", 4, ["a", "", "b", ""]],
  ["", 1, [""]],
])("%j in %i columns is %j", (text, wrap, lines) => {
  expect(wrapped(text, wrap)).toEqual(lines);
});

test("a wide character takes two columns, and no character is split", () => {
  expect(wrapped(`世界a${FAMILY}👨${ACUTE}`, 3, WIDTHS)).toEqual(["世", "界a", FAMILY, `👨${ACUTE}`]);
  expect(wrapped("世界", 1, WIDTHS)).toEqual(["世", "界"]);
});

test("a hole's text is wrapped with its line, and may break it", () => {
  const lines = [{ pieces: ["> ", { number: 1, texts: ["no", "世界 ab\ncd"] }, "!"], columns: 3 }];
  expect(linesShown({ lines, wrap: 6, widths: WIDTHS })).toEqual([
    { text: "> 世界", columns: 6, start: 0 },
    { text: "ab", columns: 2, start: 5 },
    { text: "cd!", columns: 3, start: 8 },
  ]);
});

test("lines fit, stand where they say, drop only spaces, and cut no word that fits", () => {
  const characters = fc.array(fc.constantFrom("a", "b", "e", " ", " ", "\n", ...Object.keys(WIDTHS)), {
    size: "medium",
  });
  const property = fc.property(characters, fc.integer({ min: 2, max: 9 }), (all, wrap) => {
    const text = all.join("");
    const lines = linesShown(paragraphOf(text, wrap, WIDTHS));
    for (const line of lines) {
      const own = charactersOf(line.text, WIDTHS);
      expect(own).toEqual(all.slice(line.start, line.start + own.length));
      expect(line.columns).toBe(columnsOf(own, WIDTHS));
      expect(line.columns).toBeLessThanOrEqual(wrap);
    }
    const words = lines.flatMap((line) => line.text.split(" "));
    expect(words.join("")).toBe(text.replace(/[ \n]/g, ""));
    const short = text.split(/[ \n]/).filter((word) => word && columnsOf(charactersOf(word, WIDTHS), WIDTHS) <= wrap);
    expect(words).toEqual(expect.arrayContaining(short));
  });
  fc.assert(property, { seed: 17, numRuns: 100 });
});

test("a long text is wrapped whole, whatever the length of one of its characters", () => {
  const heaped = `a${"\u0301".repeat(20_000)}`;
  expect(wrapped(`${"a ".repeat(50_000)}${heaped}`, 1, { [heaped]: 1 })).toHaveLength(50_001);
  const text = "a".repeat(100_000);
  expect(charactersOf(text, { [`${"a".repeat(20_000)}b`]: 1 }).join("")).toBe(text);
});
