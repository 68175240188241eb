import { rectangleAt, sceneOf, textAt } from "@tagcade/testing/scene";
import { expect, it } from "vitest";
import { shown } from "./fake-terminal.js";

/** The letters on the screen, and the colour of the first. */
async function lettersOf(items, options = {}) {
  const { cell } = await shown(sceneOf(items), options);
  const cells = Array.from({ length: 80 * 24 }, (_, at) => cell(at % 80, Math.floor(at / 80)));
  const letters = cells.filter(({ glyph }) => /[^ ▀▄]/.test(glyph));
  return [letters.map(({ glyph }) => glyph).join(""), letters[0]?.foreground];
}

const HELLO = textAt("Hello", 100, 100);
const veil = (opacity) => ({ ...rectangleAt([0, 0, 800, 480], "#000000"), opacity });

it.each([
  ["fades a text", [{ ...HELLO, opacity: 0.2 }], ["Hello", "#333333"]],
  ["fades a text under a veil", [HELLO, veil(0.8)], ["Hello", "#333333"]],
  ["leaves a text over a veil alone", [veil(0.8), HELLO], ["Hello", "#ffffff"]],
  ["keeps a covered text hidden under a veil", [HELLO, veil(1), veil(0.5)], ["", undefined]],
  ["writes a mirrored text backwards", [{ ...HELLO, text: "a猫b>", mirror: true }], ["<b猫a", "#ffffff"]],
  ["writes small text of the pixel font in characters", [{ ...HELLO, font: "pixel" }], ["Hello", "#ffffff"]],
  ["writes only what a large one lacks", [{ ...textAt("café", 0, 0, 120), font: "pixel" }], ["é", "#ffffff"]],
])("%s", async (_, items, wanted) => {
  expect(await lettersOf(items)).toEqual(wanted);
});

it("shows a text from half its opacity where colours cannot be mixed", async () => {
  const textWith = async (opacity) => (await lettersOf([{ ...HELLO, opacity }], { colorDepth: 4 }))[0];
  expect([await textWith(0.4), await textWith(0.5)]).toEqual(["", "Hello"]);
});
