// How objects look. A field that is inherited may come from a group's sprite.

import { element, INHERITED, part, SHORT_ONLY } from "./declare.js";

const color = part("color?", "A name such as color.red, or #rgb or #rrggbb. White unless given.");
const flip = part("flip?", "Mirrors the picture.");
const scale = part("expression?", "The size of a bitmap's pixel, or of a puppet's unit: 1 unless given.");

const palette = part("palette?", "Symbols and their colours, added to the game's.", SHORT_ONLY);

const SHOWN_IF = {
  if: part("expression?", "Live: it is drawn only while this is true, and then in place of the look.", SHORT_ONLY),
};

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
    attributes: SHOWN_IF,
    children: {
      width: part("expression", "The width in pixels.", INHERITED),
      height: part("expression", "The height in pixels.", INHERITED),
      color,
    },
  }),
  circle: element({
    help: "A filled circle.",
    attributes: SHOWN_IF,
    children: {
      radius: part("expression", "The radius in pixels. The box is twice that on each side.", INHERITED),
      color,
    },
  }),
  text: element({
    help: "One line of text, or a live number.",
    attributes: SHOWN_IF,
    children: {
      content: part("content", "The text to show.", INHERITED),
      number: part("expression", "An expression to show as it changes, with at most two decimals.", INHERITED),
      size: part(
        "expression",
        "The letter size. A character is 0.5 of it wide (a wide one 1.0) and 0.75 of it high.",
        INHERITED,
      ),
      color,
      columns: part("whole?", "Wraps it at spaces, to this many characters a line.", SHORT_ONLY),
      align: part("align?", "Where each line stands in the box: left unless given.", SHORT_ONLY),
      letters: part("expression?", "Live: only this many characters are drawn, as by a typewriter.", SHORT_ONLY),
      font: part(
        "font?",
        "pixel is the built-in font, and plain the renderer's. The window's unless given.",
        SHORT_ONLY,
      ),
    },
    choices: [["content", "number"]],
  }),
  image: element({
    help: "A PNG or JPEG file, at its own size.",
    attributes: SHOWN_IF,
    children: {
      path: part("picture", "The file, relative to this one or to the root folder.", INHERITED),
      sheet: part("name", "The name of a <sheet>, in place of a path.", {
        ...INHERITED,
        ...SHORT_ONLY,
        names: "sheet",
      }),
      flip,
      scale: part("expression?", "Multiplies its size, and the scale of its sheet.", SHORT_ONLY),
      frames: part(
        "ranges?",
        "The frames of the sheet that it shows in turn, such as 0 1 4-7: 0 unless given.",
        SHORT_ONLY,
      ),
      tag: part("name?", "A tag of an Aseprite sheet: its frames, their durations and its direction.", {
        ...SHORT_ONLY,
        names: "tag",
      }),
      interval: part("expression?", "Seconds that each frame lasts: 0.1 unless given.", SHORT_ONLY),
      // biome-ignore lint/suspicious/noThenProperty: it is the tag's name, and nothing awaits a declaration
      then: part("name?", "Plays it once, and then becomes this look.", { ...SHORT_ONLY, names: "look" }),
      frame: part("expression?", "Live: added to the number of the frame on show.", SHORT_ONLY),
    },
    choices: [
      ["path", "sheet"],
      ["frames", "tag"],
    ],
  }),
  bitmap: element({
    help: "Pixel art in one colour, drawn as rows of . and *",
    attributes: SHOWN_IF,
    children: {
      row: part("pixels+", "One row of pixels: . is clear and * is solid. All rows have one length.", INHERITED),
      scale,
      color,
      flip,
      palette,
    },
    short: { splits: { tag: "row", isRows: true } },
  }),
  sheet: element({
    help: "Frames for an <image> to show: a picture file, or rows as in a bitmap.",
    attributes: { name: part("name", "The name that <image sheet> uses.") },
    children: {
      path: part("picture", "The file, relative to this one or to the root folder."),
      row: part("pixels+", "One row of pixels: . is clear, * is white, and other symbols are the palette's."),
      cell: part("size?", "The size of a frame, in the picture's pixels. With none, the sheet is one frame."),
      margin: part("whole?", "Pixels around all the frames."),
      spacing: part("whole?", "Pixels between frames."),
      scale: part("expression?", "The size of one of its pixels: 1 unless given."),
      palette,
    },
    choices: [["path", "row"]],
    short: { splits: { tag: "row", isRows: true } },
    needsShort: true,
  }),
  size: element({
    help: "A width and a height.",
    children: { width: part("expression", "In pixels."), height: part("expression", "In pixels.") },
    needsShort: true,
  }),
  hitbox: element({
    help: "All of the object that touches, and its box whatever its look or heading.",
    children: {
      size: part("size", "The size of the box."),
      radius: part("expression", "Makes it a circle."),
      offset: part("pair?", "Where the box lies in the first look: in the middle unless given."),
    },
    choices: [["size", "radius"]],
    needsShort: true,
  }),
  draw: element({
    help: "How the object is drawn. Its values are worked out only then, are inherited one by one, and change no box.",
    children: {
      opacity: part("expression?", "From 0 to 1."),
      mirror: part("expression?", "While this is true, it is flipped left to right."),
      zoom: part("factors?", "Scales it: one number or a pair. 0 or less draws nothing."),
      angle: part("expression?", "Turns it, in degrees clockwise, added to any heading."),
      pivot: part("pair?", "What it is scaled and turned about, as shares of its box: 0.5, 0.5 unless given."),
      offset: part("pair?", "Shifts it, in pixels."),
      tint: part("color?", "The colour of its glow: white unless given."),
      glow: part("expression?", "The share by which its colours are mixed toward the tint."),
      depth: part("expression?", "Greater is in front. Equal depths keep file order."),
      parallax: part("factors?", "The share of the view's corner that it scrolls by: one number or a pair."),
      tile: part("axes?", "Repeats it edge to edge, that way across the view."),
    },
    needsShort: true,
  }),
  line: element({
    help: "One stroke. A sprite may have many.",
    attributes: SHOWN_IF,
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
