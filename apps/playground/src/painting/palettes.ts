// The colours that a bitmap or a sheet can be painted in.

import { Refusal } from "../errors/refusal.js";
import { wordsIn } from "../names/definitions.js";
import { colourOf } from "../text/colours.js";
import { type Edit, following } from "../text/edits.js";
import { unescaped } from "../text/scan.js";
import { isOwner, lineOf, type Piece, type Tag, valueNamed, valuesOf } from "../text/tags.js";

const SHAPES = ["bitmap", "image", "rectangle", "circle", "text", "line"];
const SYMBOLS = "rgbykwopcmnstuvadefhijlqxzRGBYKWOPCMNSTUVADEFHIJLQXZ0123456789";

export const rootOf = (tag: Tag): Tag => lineOf(tag).at(-2) ?? tag;

const shapes = new WeakMap<Tag, Tag[]>();

/** The shapes that an object, a group or a member gives. Each of a group's members asks for the group's. */
export function shapesOf(tag: Tag): Tag[] {
  const found =
    shapes.get(tag) ??
    tag.children.flatMap((child) => {
      if (child.type === "sprite" || child.type === "grid") return shapesOf(child);
      return SHAPES.includes(child.type) ? child : [];
    });
  shapes.set(tag, found);
  return found;
}

function lookOf(shape: Tag): string | undefined {
  const named = lineOf(shape).find((each) => isOwner(each) || valueNamed(each, "name"));
  return named && !isOwner(named) ? valueNamed(named, "name")?.text : undefined;
}

/** A shape, and then those of the groups around it that it takes fields from. */
export function inheritance(shape: Tag): Tag[] {
  const outer = lineOf(shape).filter(isOwner).slice(1).flatMap(shapesOf);
  const line = [shape, ...outer.filter((each) => lookOf(each) === lookOf(shape))];
  const end = line.findIndex(({ type }) => type !== shape.type);
  return end < 0 ? line : line.slice(0, end);
}

/** A field of a shape, which it may have inherited. */
export const fieldOf = (shape: Tag, name: string): string | undefined =>
  inheritance(shape)
    .map((each) => valueNamed(each, name)?.text.trim())
    .find(Boolean);

function palettesIn(tag: Tag): Piece[] {
  const attributes = valuesOf(tag).filter(({ name }) => name === "palette");
  return [...attributes, ...tag.children.flatMap(({ type, pieces }) => (type === "palette" ? pieces : []))];
}

/** By symbol: the shape's own colour, the game's palettes, and then its own. */
export function coloursOf(shape: Tag): Map<string, string> {
  const colours = new Map([["*", colourOf(fieldOf(shape, "color") ?? "") ?? "#ffffff"]]);
  const words = [rootOf(shape), ...inheritance(shape).toReversed()].flatMap(palettesIn).flatMap(wordsIn);
  for (let at = 0; at < words.length; at += 2) {
    const colour = colourOf(words[at + 1]?.text ?? "");
    if (colour) colours.set(unescaped(words[at]?.text ?? ""), colour);
  }
  return colours;
}

/** Adds a colour to the game's palette, under a symbol that no palette of the game has. */
export function editToAddColour(shape: Tag, all: readonly Tag[], colour: string): { edit: Edit; symbol: string } {
  const taken = new Set(all.flatMap((tag) => palettesIn(tag).flatMap(wordsIn)).map(({ text }) => text));
  const symbol = [...SYMBOLS].find((each) => !taken.has(each));
  const root = rootOf(shape);
  const last = palettesIn(root).flatMap(wordsIn).at(-1);
  const [first] = root.children;
  if (!symbol || !first)
    throw new Refusal("Every letter and digit has a colour. Give this one a symbol in the <palette> yourself.");
  const pair = `${symbol} ${colour}`;
  const edit = last
    ? { file: last.file, from: last.to, to: last.to, insert: `  ${pair}` }
    : following(root.children.find(({ type }) => type === "window") ?? first, `<palette>${pair}</palette>`);
  return { edit, symbol };
}
