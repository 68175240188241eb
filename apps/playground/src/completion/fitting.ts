// Whether a child or an attribute that the declarations allow can still stand in an element, with what that has already.

import { readPart, type Spot } from "@tagcade/model";
import { attributeOf, lineOf, type Tag } from "../text/tags.js";
import type { Typing } from "./context.js";

/** Names that exclude each other, where no declaration says so. */
const RIVALS: readonly (readonly string[])[] = [
  ["x", "cx"],
  ["y", "cy"],
  ...["x", "cx", "y", "cy"].map((half) => ["position", half]),
  ...["vx", "vy"].map((half) => ["velocity", half]),
  ...["class", "object", "side"].map((filter) => ["edge", filter]),
];
const NEED_A_MAP = ["symbol", "kind", "layer"];

/** The names that an element has, as attributes or as children, but for the one that is being typed. */
export function givenIn({ tag, named, kind, attribute }: Typing): Set<string> {
  const attributes = tag.element.attributes.filter(({ name }) => kind !== "attribute" || name !== attribute);
  const children = tag.children.filter(({ element }) => element !== named);
  const rows = tag.pieces.length > 0 && kind !== "text" ? tag.inside?.spot?.word.short?.splits?.tag : undefined;
  return new Set([...attributes.map(({ name }) => name), ...children.map(({ element }) => element.tag), rows ?? ""]);
}

function repeats({ part, word, form, wrapper }: Spot): boolean {
  const isMerged = form === "tagcade" && (word.short?.wrapper !== undefined || wrapper === "sprite");
  return word.type !== "else" && (readPart(part).repeats || isMerged);
}

const isLook = ({ word, wrapper }: Spot): boolean =>
  word.type === "sprite" || (wrapper === "sprite" && word.type !== "expression");

const looksIn = ({ tag, named }: Typing): Tag[] =>
  tag.children.filter(({ inside, element }) => element !== named && inside?.spot && isLook(inside.spot));

/** The attributes that are optional for a child elsewhere, and that it needs here. */
export function neededBy(spot: Spot, typing: Typing): string[] {
  const { word } = spot;
  if (isLook(spot)) return word.type !== "line" && looksIn(typing).length > 0 ? ["name"] : [];
  const parent = typing.tag.inside?.spot;
  // With no object a command acts on its own, and a state has none. A bare reset and a held move mean something else.
  const isAmbiguous =
    word.type === "reset"
      ? lineOf(typing.tag).some(({ type }) => type === "routine")
      : parent?.places === "S" || (parent?.places === "A" && parent.isConditional && word.command?.held === true);
  return word.command && word.attributes?.object && word.type !== "call" && isAmbiguous ? ["object"] : [];
}

/** `given` is from `givenIn`. */
export function fits(name: string, spot: Spot, typing: Typing, given: ReadonlySet<string>): boolean {
  const { tag, kind } = typing;
  if (!tag.inside?.spot) return given.size === 1;
  const isAttribute = kind === "attribute";
  if (given.has(name) && (isAttribute ? attributeOf(tag, name) !== undefined || !repeats(spot) : !repeats(spot)))
    return false;
  const { choices = [], oneOf = [] } = tag.inside.spot.word;
  const isRepeated = (each: string): boolean => {
    const child = tag.inside?.children.get(each);
    return child !== undefined && readPart(child.part).repeats;
  };
  const excludes = (other: string): boolean =>
    other !== name && given.has(other) && !(isRepeated(other) && isRepeated(name));
  if ([...choices, oneOf, ...RIVALS].some((names) => names.includes(name) && names.some(excludes))) return false;
  // Several looks need a name each, and the lines of one name are one look.
  const isInTheWay = (look: Tag): boolean =>
    attributeOf(look, "name") === undefined && !(name === "line" && look.type === "line");
  if (isLook(spot) && looksIn(typing).some(isInTheWay)) return false;
  if (NEED_A_MAP.includes(name)) return lineOf(tag).some(({ children }) => children.some(({ type }) => type === "map"));
  return !spot.word.command || mayRun(spot, tag);
}

function mayRun({ word }: Spot, parent: Tag): boolean {
  const line = lineOf(parent);
  const holder = line.find(({ inside }) => !inside?.spot?.word.command && inside?.spot?.word.type !== "else");
  if (holder?.type === "part") return true;
  if (word.type === "wait")
    return holder?.type === "sequence" && !line.some(({ type }) => type === "each" || type === "spawn");
  if (holder?.type !== "collision") return true;
  return word.command?.places.includes(attributeOf(holder, "edge") === undefined ? "T" : "E") ?? true;
}
