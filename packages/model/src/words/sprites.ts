// How objects look. A field that is inherited may come from a group's sprite.

import { element, INHERITED, part } from "./declare.js";

const color = part("color?", "A name such as color.red, or #rgb or #rrggbb. White unless given.");
const flip = part("flip?", "Mirrors the picture.");
const scale = part("expression?", "The size of a bitmap's pixel, or of a puppet's unit: 1 unless given.");

const CELL_SHAPES = {
  rectangle: { type: "rectangle", ...INHERITED },
  circle: { type: "circle", ...INHERITED },
  text: { type: "text", ...INHERITED },
  image: { type: "image", ...INHERITED },
  bitmap: { type: "bitmap", ...INHERITED },
} as const;

const CELL_TAGS = Object.keys(CELL_SHAPES);
const SHAPE_ORDER = `${CELL_TAGS.join(" | ")} | line+ | grid | (puppet, scale?)`;

export const SPRITES = {
  sprite: element({
    help: "How the object looks. Several named sprites are the frames of an <animation>, or looks to <become>.",
    attributes: { name: part("name?", "The name that <frame>, <become> and a rule's sprite filter use.") },
    children: {
      ...CELL_SHAPES,
      line: { type: "line*" },
      grid: { type: "grid?" },
      puppet: part(
        "puppet?",
        "A tree of joints: the path of a .puppet file, or its content. It is the object's only sprite.",
      ),
      scale,
    },
    choices: [[...CELL_TAGS, "line", "grid", "puppet"]],
    order: { whole: SHAPE_ORDER, partial: `${SHAPE_ORDER} | scale` },
    short: { wrapper: "named" },
  }),
  rectangle: element({
    help: "A filled box.",
    children: {
      width: part("expression", "The width in pixels.", INHERITED),
      height: part("expression", "The height in pixels.", INHERITED),
      color,
    },
  }),
  circle: element({
    help: "A filled circle.",
    children: {
      radius: part("expression", "The radius in pixels. The box is twice that on each side.", INHERITED),
      color,
    },
  }),
  text: element({
    help: "One line of text, or a live number.",
    children: {
      content: part("content", "The text to show.", INHERITED),
      number: part("expression", "An expression to show as it changes, with at most two decimals.", INHERITED),
      size: part(
        "expression",
        "The letter size. A character is 0.5 of it wide (a wide one 1.0) and 0.75 of it high.",
        INHERITED,
      ),
      color,
    },
    choices: [["content", "number"]],
  }),
  image: element({
    help: "A PNG or JPEG file, at its own size.",
    children: { path: part("picture", "The file, relative to this one or to the root folder.", INHERITED), flip },
  }),
  bitmap: element({
    help: "Pixel art in one colour, drawn as rows of . and *",
    children: {
      row: part("pixels+", "One row of pixels: . is clear and * is solid. All rows have one length.", INHERITED),
      scale,
      color,
      flip,
    },
    short: { splits: { tag: "row", isRows: true } },
  }),
  line: element({
    help: "One stroke. A sprite may have many.",
    children: {
      from: part("pair", "One end, from the sprite's top left corner."),
      to: part("pair", "The other end."),
      color,
      thickness: part("expression?", "Its thickness in pixels: 1 unless given."),
    },
  }),
  grid: element({
    help: "Makes one object of each cell, called owner.column.row.",
    children: {
      columns: part("expression", "How many cells across: a whole number from 1.", INHERITED),
      rows: part("expression", "How many cells down: a whole number from 1.", INHERITED),
      padding: part("halves?", "The space between cells, in pixels."),
      ...CELL_SHAPES,
    },
    choices: [CELL_TAGS],
    advice: { line: "a grid's cell is a rectangle, circle, text, image or bitmap" },
  }),
  animation: element({
    help: "Shows two or more of its sprites in turn.",
    children: { interval: part("expression", "Seconds that each frame lasts."), frame: { type: "frame+" } },
    order: { whole: "interval, frame, frame+" },
  }),
  frame: element({
    help: "One picture of the animation.",
    attributes: { sprite: part("name", "The name of one of its sprites.", { names: "look" }) },
  }),
};
