import { UsageError } from "../errors/failure.js";
import type { Command, Flag } from "../usage/command.js";
import { didYouMean } from "../usage/did-you-mean.js";

/** The flags of each command that loads a file. */
const loading: Readonly<Record<string, Flag>> = {
  root: { value: "DIR", about: "The folder that the file's paths may not leave (default: the one above its own)" },
  plugin: { value: "FILE.mjs", about: "A module that adds tags; may be repeated", repeats: true },
};

const send: Flag = {
  value: "FRAME:JSON",
  about: "Send a world a turn, pose, reach, play, stop or perform just before that frame; may be repeated",
  repeats: true,
};

export const COMMANDS: readonly Command[] = [
  {
    name: "play",
    operand: "GAME",
    about: "Play a game or a world, in the terminal or in a browser",
    flags: {
      renderer: {
        value: "NAME",
        about: "terminal (the default), canvas to serve a page, or three for a world in depth",
      },
      port: { value: "N", about: "The page's port (default: any that is free)" },
      seed: { value: "N", about: "The seed of the game's random numbers (default: a random one)" },
      record: { value: "FILE", about: "Save what you press as a replay" },
      replay: { value: "FILE", about: "Show a replay, then hand you the keys" },
      watch: { about: "Start again whenever the game's files are saved" },
      ...loading,
    },
    examples: [
      ["frogger", "Play a shipped game here; Ctrl+C quits"],
      ["frogger --renderer canvas", "Play it in a browser"],
      ["walker --renderer three", "Watch a world in three dimensions"],
      ["mygame.xml --watch", "See each change as you save it"],
      ["frogger --record best.json", "Keep the run"],
      ["field.world --plugin wind.mjs", "Watch a world that has a tag of your own"],
    ],
    load: () => import("../commands/play.js"),
  },
  {
    name: "new",
    operand: "NAME",
    about: "Write a small game to start from, as NAME.xml",
    flags: {},
    examples: [["mygame", "Write mygame.xml, and an XSD for your editor"]],
    load: () => import("../commands/new.js"),
  },
  {
    name: "check",
    operand: "FILE...",
    about: "Report every mistake in games and worlds, without playing them",
    flags: { json: { about: 'Print { "diagnostics": [...] }' }, ...loading },
    examples: [
      ["mygame.xml", "Check one game"],
      ["games/*.xml --json", "Check many, for a program to read"],
    ],
    load: () => import("../commands/check.js"),
  },
  {
    name: "format",
    operand: "FILE...",
    about: "Rewrite games and worlds in their shortest spelling, with comments kept",
    flags: {
      check: { about: "Write nothing, and exit with 1 if a file would change" },
      output: { short: "o", value: "FILE", about: "Write there, and leave the file as it is" },
      ...loading,
    },
    examples: [
      ["mygame.xml", "Shorten it in place; a <game> becomes a <tagcade>"],
      ["old.xml -o new.xml", "Keep the original"],
      ["games/*.xml --check", "Test that all are formatted"],
    ],
    load: () => import("../commands/format.js"),
  },
  {
    name: "run",
    operand: "GAME",
    about: "Run a game or a world with no screen, and print how it stands",
    flags: {
      frames: { value: "N", about: "How many frames to run; needed unless there is a replay" },
      seed: { value: "N", about: "The seed of the game's random numbers (default: 1)" },
      keys: { value: "SCRIPT", about: "FRAME:KEY taps, FRAME:+KEY presses, FRAME:-KEY releases, FRAME:@X,Y points" },
      replay: { value: "FILE", about: "Take the seed, the keys and the length from a replay" },
      kept: { value: "FILE", about: "Read the kept values from this JSON file, if it exists, and write them back" },
      send,
      json: { about: "Print one line of JSON, with every object or joint" },
      every: { value: "N", about: "Print after every Nth frame, as well as the last" },
      png: { value: "FILE", about: "Draw the last frame to a file" },
      gif: { value: "FILE", about: "Draw the whole run to a file, as an animation that loops" },
      ...loading,
    },
    examples: [
      ['frogger --frames 90 --keys "1:space 30:up"', "Start, and hop once"],
      ["frogger --replay best.json --json", "How a recorded run ended"],
      ["frogger --frames 0 --png title.png", "A picture of the title screen"],
      ["frogger --replay best.json --gif best.gif", "A film of a recorded run"],
      [`arm --frames 1 --send '1:{"to":"arm.elbow","type":"turn","by":30}'`, "Turn a joint"],
      [`Fox.glb --frames 9 --send '1:{"to":"Fox","type":"play","clip":"Run"}'`, "Play a clip"],
    ],
    load: () => import("../commands/run.js"),
  },
  {
    name: "export",
    operand: "GAME",
    about: "Write a game or a world as one HTML file that plays offline, or a world as glTF",
    flags: {
      output: { short: "o", value: "FILE", about: "The file to write: a page, or a model if it ends in .glb" },
      renderer: { value: "NAME", about: "The page's: canvas (the default), or three for a world in depth" },
      frames: { value: "N", about: "For a model: how many frames its animation has" },
      seed: { value: "N", about: "For a model: the seed of the world's random numbers (default: 1)" },
      send,
      ...loading,
    },
    examples: [
      ["mygame.xml -o mygame.html", "A file to send to a friend, or to put on any site"],
      ["field.world --plugin wind.mjs -o field.html", "With a plug-in, which must import nothing"],
      ["walker -o walker.glb --frames 120", "Two seconds of a world, for Blender or a game engine"],
    ],
    load: () => import("../commands/export.js"),
  },
  {
    name: "explore",
    operand: "GAME",
    about: "Play a game by itself, to find which states can be reached",
    flags: {
      reach: { value: "STATE", about: "Aim at this state alone, and exit with 1 if no way is found" },
      avoid: { value: "STATE", about: "Take no way that enters this state; may be repeated", repeats: true },
      output: { short: "o", value: "FILE", about: "Save the way to that state as a replay" },
      seconds: { value: "N", about: "The most time to take (default: 60, or no limit with --steps)" },
      steps: { value: "N", about: "The most frames to try, for the same result on any machine" },
      memory: { value: "MB", about: "The most that each thread keeps (default: 256)" },
      threads: { value: "N", about: "How many threads search (default: one for each core)" },
      thorough: { about: "Once every state is reached, use all the time left on rules that have not run" },
      seed: { value: "N", about: "The seed of the game and of the search (default: 1)" },
      json: { about: "Print one line of JSON" },
      ...loading,
    },
    examples: [
      ["mygame.xml", "Which states it reaches, and which rules never run"],
      ["frogger --reach won -o win.json", "Find a win, for play --replay to show"],
      ["pong --reach won --avoid versus", "Win without the two-player mode"],
    ],
    load: () => import("../commands/explore.js"),
  },
  {
    name: "expand",
    operand: "GAME",
    about: "List the objects that groups and grids become, or the parts of a world",
    flags: { json: { about: "Print the whole definition" }, ...loading },
    examples: [["frogger", "Every log and car, by name"]],
    load: () => import("../commands/expand.js"),
  },
  {
    name: "tree",
    operand: "FILE",
    about: "Print the tree that a file's tags are built into",
    flags: { json: { about: "Print nodes as { tag, type, value, children, source }" }, ...loading },
    examples: [
      ["mygame.xml", "An outline, with line numbers"],
      ["walker", "A world, with its includes, names and notes"],
    ],
    load: () => import("../commands/tree.js"),
  },
  {
    name: "list",
    about: "List the shipped games and worlds",
    flags: {},
    examples: [],
    load: () => import("../commands/list.js"),
  },
];

export function findCommand(name: string): Command {
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (command) return command;
  const names = COMMANDS.map((candidate) => candidate.name);
  throw new UsageError(`there is no command "${name}"${didYouMean(name, names)}`, 'See "tagcade --help".');
}
