import { setPixelText } from "@tagcade/model";
import { expect, test } from "vitest";

const PRINTED = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));

test("each printable letter has ink of its own, clear of the next letter", () => {
  const inks = PRINTED.map((letter) => setPixelText(letter).ink);
  expect(new Set([[], ...inks].map(String)).size).toBe(95);
  expect(inks.flat().filter(([x, y, width, height]) => x + width > 5 || y + height > 9)).toEqual([]);
});

test.each([
  ["a b", 3, []],
  ["a\u200bb", 2, []],
  ["cafe\u0301!", 5, [["e\u0301", 3, 1]]],
  ["да нет a", 8, [["да нет", 0, 6]]],
  [
    "éaé",
    3,
    [
      ["é", 0, 1],
      ["é", 2, 1],
    ],
  ],
  [
    "a猫犬 猫é",
    9,
    [
      ["猫犬", 1, 4],
      ["猫", 6, 2],
      ["é", 8, 1],
    ],
  ],
  [
    "👨‍👩‍👧🇳🇴1️⃣❤️👍🏽♥",
    11,
    [
      ["👨‍👩‍👧🇳🇴1️⃣❤️👍🏽", 0, 10],
      ["♥", 10, 1],
    ],
  ],
])("%s takes %i columns, and leaves what the font lacks a place", (text, columns, others) => {
  const line = setPixelText(text);
  expect(line.width).toBe(6 * columns);
  expect(line.others.map((run) => [run.text, run.x / 6, run.width / 6])).toEqual(others);
});
