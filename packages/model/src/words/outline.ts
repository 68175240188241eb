// The outline of a game: its window, variables, sounds and states.

import { element, GUARDED, INHERITED, part, SCRIPTED, SHORT_ONLY, WRAPPER } from "./declare.js";
import type { TextForm } from "./word.js";

/** Numbers are patterns, because versions of libxml2 disagree on what an integer is. */
const WINDOW_SIDE: TextForm = {
  name: "pixels",
  help: "A whole number from 1 to 8192.",
  pattern: "\\+?0*([1-9][0-9]?[0-9]?|[1-7][0-9][0-9][0-9]|80[0-9][0-9]|81[0-8][0-9]|819[0-2])",
};
const AREA_SIDE: TextForm = { name: "length", help: "A whole number from 1.", pattern: "\\+?0*[1-9][0-9]*" };
const FRAMERATE: TextForm = {
  name: "framerate",
  help: "A whole number from 0 to 255.",
  pattern: "\\+?0*([0-9]|[1-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])",
};

const x = "The horizontal half, in pixels. It grows to the right.";
const y = "The vertical half, in pixels. It grows downward.";

export const OUTLINE = {
  game: element({
    help: "A whole arcade game.",
    attributes: {
      touches: part(
        "touch-rule?",
        "With velocity, an object that a command placed does not count as moving, and so touches nothing that stands still.",
        SHORT_ONLY,
      ),
    },
    children: {
      window: { type: "window" },
      variables: part("variables", "Global variables: numbers that any expression can read by name. It may be empty.", {
        shortType: "variables?",
      }),
      kept: { type: "kept*", ...SHORT_ONLY },
      list: { type: "list*", ...SHORT_ONLY },
      palette: part("palette*", "Symbols and their colours, for every bitmap and sheet.", SHORT_ONLY),
      sheet: { type: "sheet*", ...SHORT_ONLY },
      routine: { type: "routine*", ...SHORT_ONLY },
      sounds: { type: "sounds?" },
      objects: { type: "objects", omitted: "" },
      states: { type: "states", shortType: "states?" },
    },
  }),
  window: element({
    help: "The screen that the game is drawn on. Its values are plain, not expressions.",
    attributes: { name: part("string", "The game's title.") },
    children: {
      width: part("whole", "The window's width in pixels.", { form: WINDOW_SIDE }),
      height: part("whole", "The window's height in pixels.", { form: WINDOW_SIDE }),
      background: part("color", "The colour behind everything.", { omitted: "black" }),
      fullscreen: part("boolean", "Whether the game asks for the whole screen.", { omitted: "false" }),
      framerate: part("whole", "Frames a second, from 1 to 255. 0 means 60.", { form: FRAMERATE, omitted: "60" }),
      area: { type: "area?" },
      font: part("font?", "pixel gives every text the built-in font.", SHORT_ONLY),
    },
  }),
  area: element({
    help: "The whole level, where it is not the window. Edges, <wrap>, <hop> and <jump> mean it.",
    children: {
      width: part("whole", "In pixels.", { form: AREA_SIDE }),
      height: part("whole", "In pixels.", { form: AREA_SIDE }),
    },
  }),
  variables: element({
    help: "Named numbers.",
    children: { variable: { type: "variable*" } },
    short: { ...WRAPPER, assigns: { tag: "variable", attribute: "name" } },
  }),
  variable: element({
    help: "A named number and its starting value.",
    attributes: { name: part("name", "The name that expressions use. Dots may be part of it.") },
    amount: {},
  }),
  random: element({
    help: "A real number chosen evenly between two ends. It stands in place of an expression.",
    attributes: {
      min: part("expression", "One end: an expression."),
      max: part("expression", "The other end: an expression."),
    },
  }),
  pair: element({ help: "Two halves.", children: { x: part("expression", x), y: part("expression", y) } }),
  halves: element({
    help: "Two halves.",
    children: { x: part("expression", x, INHERITED), y: part("expression", y, INHERITED) },
  }),

  sounds: element({ help: "The game's sounds.", children: { sound: { type: "sound*" } }, short: WRAPPER }),
  sound: element({
    help: "A tune of one voice, started by <play>. Playing it again restarts it.",
    attributes: {
      name: part("name", "The name that <play sound> uses."),
      wave: part("wave?", "The wave of its notes: square unless given."),
    },
    children: {
      volume: part("expression?", "From 0 to 1: 0.3 unless given."),
      tempo: part("expression?", "The beats a minute of its tunes: 120 unless given.", SHORT_ONLY),
      note: { type: "note+" },
      rest: part("expression+", "Silence for this many seconds."),
      tune: { type: "tune+", ...SHORT_ONLY },
      path: part("audio", "A WAV, Ogg or MP3 file, in place of notes. Its volume is 1 unless given.", SHORT_ONLY),
    },
    choices: [["note", "rest", "tune", "path"]],
  }),
  tune: {
    help: "One voice: notes such as C5 E5:2 -:0.5, where - is a rest and a colon gives the beats. A sound's tunes play together.",
    attributes: {
      wave: part("wave?", "Its wave: the sound's unless given."),
      volume: part("expression?", "From 0 to 1: the sound's unless given."),
    },
    needsShort: true,
  },
  note: element({
    help: "A tone that lasts this many seconds.",
    attributes: {
      pitch: part("pitch", "Hertz, or a note such as A4, F#4 or Bb3."),
      to: part("pitch?", "A pitch to slide to."),
      wave: part("wave?", "The wave of this note alone."),
    },
    amount: {},
  }),

  states: element({
    help: "The game's screens. They form a stack, and the first is its floor, where the game starts.",
    children: { keys: { type: "keys*" }, state: { type: "state+", shortType: "state*" } },
    short: WRAPPER,
    within: "S",
  }),
  keys: element({
    help: "A set of inputs that several states can share.",
    attributes: { name: part("name", "The name by which <inputs keys> uses this set.") },
    children: { input: { type: "input*" } },
  }),
  state: element({
    help: "One screen of the game: what it shows, and what its keys do.",
    attributes: {
      name: part("name", "The name that <push state> uses."),
      over: part("name?", "A state that is drawn too, still, with its camera.", { names: "state", ...SHORT_ONLY }),
      music: part("name?", "A sound that loops while this state is on top.", { names: "sound", ...SHORT_ONLY }),
    },
    children: {
      shows: { type: "shows", shortType: "shows?" },
      camera: { type: "camera?" },
      inputs: { type: "inputs", shortType: "inputs?" },
      conditions: { type: "conditions?" },
      timers: part("timers?", "The state's timers. They count while it is on top, and restart only on a full reset."),
      ...SCRIPTED,
      objects: part("objects?", "Objects and groups that this state shows. Others may show them too.", SHORT_ONLY),
    },
  }),
  shows: element({
    help: "What is drawn, moved, timed and touched while this state is on top.",
    children: { show: { type: "show*" } },
    short: { ...WRAPPER, splits: { tag: "show", attribute: "object" } },
  }),
  show: element({
    help: "Makes active all that the name selects.",
    attributes: {
      object: part("name", "An object, member, grid or group.", { names: "object" }),
      still: part("boolean?", "If true, it is only drawn, and is not active.", SHORT_ONLY),
    },
  }),
  camera: element({
    help: "Centres the view on an object, within the area.",
    attributes: { object: part("name", "The object to follow.", { names: "object", shortType: "name?" }) },
    children: {
      position: part("pair?", "Where the view's corner should be, in place of an object.", SHORT_ONLY),
      slack: part("size?", "The view moves only to keep the object within a box of this size.", SHORT_ONLY),
      lag: part("expression?", "The seconds by which the view trails, easing toward its place.", SHORT_ONLY),
      offset: part("pair?", "Live: added to the view's corner last, as for a shake.", SHORT_ONLY),
    },
  }),
  inputs: element({
    help: "What the keys do. A later binding of a key replaces an earlier.",
    attributes: {
      keys: part("names?", "Names of <keys> sets, laid down in order before the state's own inputs.", {
        names: "key set",
      }),
    },
    children: { input: { type: "input*" } },
    short: WRAPPER,
  }),
  input: element({
    help: "Commands that run when a key is pressed.",
    attributes: { button: part("buttons", "One or more keys, with spaces between."), ...GUARDED },
    holds: "S",
  }),
  conditions: element({
    help: "Tests made at the end of each frame. Only the first that is true runs.",
    children: { condition: { type: "condition*" } },
    short: WRAPPER,
  }),
  condition: element({
    help: "Commands that run in each frame in which a test holds.",
    attributes: {
      class: part("name?", "Selects the objects of this class.", { names: "class" }),
      object: part("name?", "Selects objects by name.", { names: "object" }),
      variable: part("name?", "The variable to test. With no class or object, it is a global.", { names: "variable" }),
    },
    children: {
      atleast: part("expression", "True if the variable is this or more, in any selected object."),
      atmost: part("expression", "True if the variable is this or less, in any selected object."),
      remaining: part("expression", "True if no more than this many selected objects are in play."),
    },
    choices: [["atleast", "atmost", "remaining"]],
    holds: "S",
  }),
  timers: element({ help: "Timers.", children: { timer: { type: "timer*" } }, short: WRAPPER }),
  timer: element({
    help: "Commands that run after a time.",
    attributes: GUARDED,
    children: {
      every: part("expression", "Seconds between runs, evaluated anew each round."),
      after: part("expression", "Seconds until it runs, once."),
    },
    choices: [["every", "after"]],
    holds: "OS",
  }),
  else: element({ help: "The commands for when the test fails.", under: ["if"], holds: "ETAOS" }),
};
