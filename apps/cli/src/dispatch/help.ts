import type { Command } from "../usage/command.js";
import { COMMANDS } from "./commands.js";

type Row = readonly [string, string];

const GAME =
  'A game is the path of an XML file, or a name from "tagcade list". A .world, .puppet or .gib file will do too,\nand so will a .glb, .gltf or .bvh file.';

export function generalHelp(): string {
  return [
    "Tagcade: an arcade game is one XML file.",
    "Usage: tagcade COMMAND [options]",
    section(
      "Commands",
      COMMANDS.map((command) => [heading(command), command.about]),
    ),
    section("Examples", [
      ["tagcade play frogger", "Play in this terminal"],
      ["tagcade play frogger --renderer canvas", "Play in a browser"],
      ["tagcade new mygame", "Start a game of your own"],
      ["tagcade play mygame.xml --watch", "See each change as you save it"],
    ]),
    `${GAME}\n"tagcade COMMAND --help" tells more, and "tagcade --version" the version.`,
  ].join("\n\n");
}

export function commandHelp(command: Command): string {
  const flags = Object.entries(command.flags).map(
    ([name, { value, short, about }]): Row => [`${short ? `-${short}, ` : ""}--${name} ${value ?? ""}`, about],
  );
  const examples = command.examples.map(([typed, about]): Row => [`tagcade ${command.name} ${typed}`, about]);
  return [
    `${command.about}.`,
    `Usage: tagcade ${heading(command)}${flags.length > 0 ? " [options]" : ""}`,
    // A shipped game is not to be rewritten, so `format` takes only paths.
    "root" in command.flags && command.name !== "format" ? GAME : "",
    section("Options", flags),
    section("Examples", examples),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function heading({ name, operand }: Command): string {
  return operand ? `${name} ${operand}` : name;
}

function section(title: string, rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  const lines = rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
  return rows.length > 0 ? [`${title}:`, ...lines].join("\n") : "";
}
