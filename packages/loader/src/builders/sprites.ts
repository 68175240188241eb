import type { BuildContext, Builder } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { quote } from "../diagnostics/wording.js";
import { SHAPES } from "../tree/shape-tags.js";
import { readPath } from "./shorthand.js";

const CELL_SHAPES = { rectangle: "rectangle?", circle: "circle?", text: "text?", image: "image?", bitmap: "bitmap?" };

/** A shape's fields are all optional here, since a member may inherit them. `groups/looks.ts` asks for the whole. */
export const SPRITE_BUILDERS: readonly Builder[] = [
  {
    type: "sprite",
    attributes: { name: "name?" },
    socket: { ...CELL_SHAPES, line: "line*", grid: "grid?", puppet: "puppet?", scale: "expression?" },
    choices: [SHAPES],
  },
  { type: "rectangle", socket: { width: "expression?", height: "expression?", color: "color?" } },
  { type: "circle", socket: { radius: "expression?", color: "color?" } },
  {
    type: "text",
    socket: { content: "content?", number: "expression?", size: "expression?", color: "color?" },
    choices: [["content", "number"]],
  },
  { type: "content", verbatim: true, build: ({ text }) => oneLine(text) },
  { type: "image", socket: { path: "picture?", flip: "flip?" } },
  { type: "picture", build: (context) => context.readPicture(readPath(context, "a PNG or JPEG file")) },
  { type: "flip", words: ["horizontal", "vertical"] },
  { type: "bitmap", socket: { row: "pixels*", scale: "expression?", color: "color?", flip: "flip?" } },
  { type: "pixels", build: readPixels },
  { type: "line", socket: { from: "pair", to: "pair", color: "color?", thickness: "expression?" } },
  {
    type: "grid",
    socket: { columns: "expression?", rows: "expression?", padding: "halves?", ...CELL_SHAPES },
    choices: [Object.keys(CELL_SHAPES)],
    advice: { line: "a grid's cell is a rectangle, circle, text, image or bitmap" },
  },
  { type: "animation", socket: { interval: "expression", frame: "frame+" } },
  { type: "frame", attributes: { sprite: "name" }, socket: {} },
];

/** A text is one line, so where an editor has wrapped it, the break and its indent are one space. */
function oneLine(text: string): string {
  return text.replace(/[ \t\n]+/g, (space, offset: number) => {
    if (offset === 0 || offset + space.length === text.length) return "";
    return space.includes("\n") ? " " : space.replaceAll("\t", " ");
  });
}

function readPixels({ text, fail }: BuildContext): string {
  const stranger = /[^.*]/u.exec(text)?.[0];
  if (text !== "" && stranger === undefined) return text;
  const found = stranger === undefined ? "and this one is empty" : `not ${quote(stranger)}`;
  return fail(`a bitmap's row is made of . (clear) and * (solid), ${found}`, coded("bad-value", stranger));
}
