import { basename } from "node:path";
import { type Expression, formatNumber, type ObjectDefinition, type Sprite, type TextLine } from "@tagcade/model";
import { openFile } from "../files/open-file.js";
import { clipRows } from "../output/clip-words.js";
import { jsonLine } from "../output/json.js";
import { partRows } from "../output/part-rows.js";
import { printAll } from "../output/print.js";
import { table } from "../output/table.js";
import type { Arguments } from "../usage/command.js";

const HEADINGS = ["NAME", "CLASS", "GROUPS", "X", "Y", "VX", "VY", "SPRITE", "LINE"];

export default async function expand(given: Arguments): Promise<number> {
  const opened = await openFile(given);
  if (!opened) return 1;
  const { definition, tree } = opened;
  if (given.flags.has("json")) await printAll(jsonLine(definition));
  else if ("parts" in definition) {
    await printAll(table(partRows(definition)));
    if (definition.clips) await printAll(["\n", ...table(clipRows(definition))]);
  } else {
    const objects = definition.objects.filter(({ isPlaceholder }) => !isPlaceholder);
    await printAll(table([HEADINGS, ...objects.map((object) => rowOf(object, tree.source.file))]));
  }
  return 0;
}

function rowOf(object: ObjectDefinition, gameFile: string): string[] {
  const { name, class: kind, groups, position, velocity, sprites, source } = object;
  const numbers = [position.x, position.y, velocity.x, velocity.y].map(show);
  const look = sprites.slice(0, 1).map(describe) + (sprites.length > 1 ? ` +${sprites.length - 1}` : "");
  const line = source.file === gameFile ? String(source.line) : `${basename(source.file)}:${source.line}`;
  return [name, kind ?? "-", groups.join(" > ") || "-", ...numbers, look, line];
}

/** A value that is not known at load is settled when a game starts. */
function show(value: Expression): string {
  return typeof value === "number" ? formatNumber(value) : "?";
}

function describe(sprite: Sprite): string {
  switch (sprite.kind) {
    case "rectangle":
      return `rectangle ${show(sprite.width)}x${show(sprite.height)}`;
    case "circle":
      return `circle r${show(sprite.radius)}`;
    case "text":
      return describeText(sprite.content);
    case "template":
      return describeText(sprite.lines.map(showLine).join("\\n"));
    case "bitmap":
      return `bitmap ${sprite.rows[0]?.length}x${sprite.rows.length}`;
    case "image":
      return sprite.cells ? `sheet ${sprite.cells.width}x${sprite.cells.height}` : "image";
    case "tile":
      return `${sprite.stamp ? "tile" : "box"} ${show(sprite.width)}x${show(sprite.height)}`;
    case "number":
    case "lines":
    case "puppet":
      return sprite.kind;
  }
}

/** A hole is filled only while playing. */
function showLine({ pieces }: TextLine): string {
  return pieces.map((piece) => (typeof piece === "string" ? piece : "{?}")).join("");
}

function describeText(content: string): string {
  return `text "${content.length > 24 ? `${[...content].slice(0, 23).join("")}…` : content}"`;
}
