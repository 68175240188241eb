// The kinds of text that the rest of the grammar is made of.

import type { WrittenExpression } from "../expression/expression.js";
import { COLORS, type Color } from "../values/colors.js";
import { GAME_KEYS, KEYS } from "../values/keys.js";
import type { SoundFile } from "../values/sound-file.js";
import type { Direction, Vector, Vector3 } from "../values/vectors.js";
import { WAVES } from "../values/waves.js";
import type { TextForm, Word } from "./word.js";

const text = <Value>(help: string, more: Partial<Word> = {}): Omit<Word<Value>, "type"> => ({
  help,
  ...more,
  value: undefined,
});

const oneOf = <const Each extends string>(name: string, words: readonly Each[]): Omit<Word<Each>, "type"> =>
  text(`One of ${words.join(", ")}.`, { form: { name, words } });

/** Names have no pattern of letters, because versions of libxml2 disagree on what a letter is. */
export const SOME_TEXT: TextForm = { name: "name", help: "At least one character.", pattern: ".+" };

const KEY: TextForm = { name: "key", help: "A key name, such as a, num1, left or space.", words: GAME_KEYS };

const BUTTONS = { name: "keys", help: "One or more key names, such as a, num1, left or space." };

const COLOR: TextForm = {
  name: "color",
  help: "A colour name such as color.red, or #rgb or #rrggbb.",
  words: [...COLORS.keys()],
  pattern: "#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})",
};

const SHORT_COLOR: TextForm = {
  ...COLOR,
  help: "A colour name such as red, or #rgb, #rrggbb or #rrggbbaa.",
  pattern: "#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})",
  words: [...[...COLORS.keys()].map((name) => name.replace("color.", "")), ...COLORS.keys()],
};

const PITCH: TextForm = {
  name: "pitch",
  help: "A number of hertz, or a note such as A4, F#4 or Bb3.",
  pattern: "[A-G][#b]?[0-9]|\\+?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([eE][+\\-]?[0-9]+)?",
};

/** A picture file, and its size. */
export interface PictureFile {
  readonly file: string;
  readonly width: number;
  readonly height: number;
}

/** Whole numbers from one to the other, which may count down. */
export type Range = readonly [first: number, last: number];

const MESSAGES = ["turn", "pose", "reach", "perform", "play", "stop"] as const;

const SHORT = { needsShort: true };

export const TEXTS = {
  string: text<string>("Any text."),
  name: text<string>("A name.", { form: SOME_TEXT }),
  names: text<readonly string[]>("Names, with spaces between."),
  number: text<number>("A plain number.", { form: SOME_TEXT }),
  "puppet-scale": text<number>("A plain number above 0.", { form: SOME_TEXT }),
  whole: text<number>("A plain whole number.", { form: SOME_TEXT }),
  vector: text<Vector3>("Two or three numbers.", { form: SOME_TEXT }),
  angles: text<Vector3>("Degrees about x, y and z, or one number for z.", { form: SOME_TEXT }),
  boolean: text<boolean>("true or false.", { form: { name: "boolean", words: ["true", "false"] } }),
  color: text<Color>("A colour.", { form: COLOR, shortForm: SHORT_COLOR }),
  expression: text<WrittenExpression>("A number: an expression such as window.width / 2 - 10, or one <random>.", {
    amount: {},
  }),
  direction: oneOf<Direction>("direction", ["up", "down", "left", "right"]),
  "turn-direction": oneOf("turn", ["left", "right"]),
  message: {
    ...oneOf("message", MESSAGES),
    help: "One of turn, pose, reach, perform.",
    form: { name: "message", words: MESSAGES.slice(0, 4) },
    shortForm: { name: "message", words: MESSAGES },
  },
  "clip-end": oneOf("clipEnd", ["loop", "hold", "stop"]),
  edge: oneOf("edge", ["left", "right", "top", "bottom", "horizontal", "vertical", "all"]),
  flip: oneOf("flip", ["horizontal", "vertical"]),
  "collision-type": oneOf("collisionType", ["box", "pixel"]),
  wave: oneOf("wave", WAVES),
  pitch: text<number>("A pitch.", { form: PITCH }),
  buttons: text<readonly string[]>("Keys.", {
    form: { ...BUTTONS, items: KEY },
    shortForm: { ...BUTTONS, items: { ...KEY, words: KEYS } },
  }),
  content: text<string>("One line of text.", { verbatim: true }),
  tiles: text<string>("A row of a map.", { verbatim: true }),
  symbol: text<string>("One character. A <tagcade> may list several, with spaces between.", { form: SOME_TEXT }),
  ease: oneOf("ease", ["linear", "in", "out", "smooth"]),
  "touch-rule": { ...oneOf("touches", ["placement", "velocity"]), needsShort: true },
  pixels: text<string>("A row of a bitmap.", {
    form: { name: "row", help: "A row of . for clear and * for solid.", pattern: "[.*]+" },
    shortForm: { name: "row", help: "A row of . for clear, * for solid, and symbols of the palette.", pattern: "\\S+" },
  }),
  picture: text<PictureFile>("The path of a PNG or JPEG file.", { form: SOME_TEXT }),
  palette: text<Readonly<Record<string, Color>>>("Pairs of a symbol and a colour, such as r #e43b44 w white.", SHORT),
  ranges: text<readonly Range[]>("Numbers and ranges, such as 0 1 4-7.", { ...SHORT, form: SOME_TEXT }),
  factors: text<Vector<WrittenExpression>>("One expression, or two with a comma between.", {
    ...SHORT,
    form: SOME_TEXT,
  }),
  align: { ...oneOf("align", ["left", "center", "right"]), ...SHORT },
  font: { ...oneOf("font", ["pixel", "plain"]), ...SHORT },
  axes: { ...oneOf("axes", ["horizontal", "vertical", "all"]), ...SHORT },
  "map-file": text<{ readonly file: string }>("The path of a map that an editor saved.", { ...SHORT, form: SOME_TEXT }),
  audio: text<SoundFile>("The path of a WAV, Ogg or MP3 file.", { ...SHORT, form: SOME_TEXT }),
  reference: text<string>("The path of a file that only a renderer or a plug-in reads.", { form: SOME_TEXT }),
};
