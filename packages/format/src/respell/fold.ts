// Writes an unfolded element in its shortest spelling.

import { isHolder } from "../words/meanings.js";
import { type Place, placeIn } from "../words/place.js";
import { commentsOf, type Element, hasComments, isPlain, LEFT_OUT } from "../xml/element.js";
import { absorbAssignments, joinAssignments, shortenCommand } from "./assignments.js";
import { shortenPalette } from "./lines.js";
import { layOutItems } from "./list-items.js";
import { shortenRows } from "./rows.js";
import { joinLists, joinNamed } from "./runs.js";
import { splitPair } from "./values.js";

/** Words whose children are a long list of small steps, which read best as a paragraph. */
const PARAGRAPHS = ["sound", "animation"];

export function fold(element: Element, place: Place, isRoot = false): void {
  foldChildren(element, place);
  const splits = place.form === "tagcade" ? place.word.short?.splits : undefined;
  if (splits?.isRows) shortenRows(element, splits.tag);
  absorbChildren(element, place, isRoot && place.form === "tagcade");
  if (place.form === "tagcade") {
    shortenCommand(element, place);
    absorbAssignments(element, place);
    if (element.tag === "repeat") putLast(element, "as");
    putLast(element, "if");
    // A condition, a new name or a pause is easily missed in the middle of a line.
    element.isAlone =
      element.attributes.has("if") || (place.word.needsShort && ["let", "wait"].includes(place.word.type));
  }
  const { word } = place;
  if (word.type === "list" && word.needsShort) layOutItems(element);
  if (word.type === "palette" && word.needsShort) shortenPalette(element);
  if (PARAGRAPHS.includes(word.type)) element.packing = "fill";
  else if (word.holds || word.type === "actor-action") element.packing = "one";
}

/** So that a tag reads as a sentence: what is done, and then how. */
function putLast({ attributes }: Element, name: string): void {
  const value = attributes.get(name);
  if (value !== undefined && attributes.delete(name)) attributes.set(name, value);
}

/** All that does not need the element's other children, or change its own tag. */
export function foldChildren(element: Element, place: Place): void {
  for (const child of element.children) {
    const inner = placeIn(place, child.tag, child.attributes.get("type"));
    if (!inner) continue;
    fold(child, inner);
    if (inner.halves && place.attributes.has(child.tag)) joinHalves(child, inner.halves);
  }
  if (place.form !== "tagcade" || element.children.length === 0) return;
  element.children = [joinAssignments, joinLists, joinNamed].reduce(
    (children, join) => join(children, place),
    element.children,
  );
}

function joinHalves(pair: Element, halves: readonly string[]): void {
  const parts = halves.flatMap((tag) => pair.attributes.get(tag) || []);
  const text = parts.join(", ");
  if (pair.children.length > 0 || pair.attributes.size !== 2 || parts.length !== 2 || splitPair(text).length !== 2)
    return;
  pair.attributes.clear();
  pair.text = text;
}

/**
 * Spelling 1. The comments of a child that becomes an attribute go above the tag, unless they would pass others or
 * `keepsComments`. Then it stays an element, beside them.
 */
function absorbChildren(element: Element, place: Place, keepsComments: boolean): void {
  const counts = new Map<string, number>();
  for (const { tag } of element.children) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const kept: Element[] = [];
  const raised = [element.before];
  let mayRaise = !keepsComments;
  /** Whether something comes before that an attribute, which counts as first, must not pass. */
  let isPreceded = false;
  let isSpaced = false;
  for (const child of element.children) {
    const inner = place.attributes.get(child.tag);
    const isList = inner?.word.short?.splits !== undefined;
    const isOrdered = isList || inner?.word.includes;
    const isValue =
      inner &&
      isPlain(child) &&
      counts.get(child.tag) === 1 &&
      !element.attributes.has(child.tag) &&
      !child.text.includes("\n") &&
      (inner.isText || child.text !== "") &&
      (isOrdered ? !isPreceded : !inner.repeats);
    const isCommented = hasComments(child);
    if ((isValue || child.tag === LEFT_OUT) && (mayRaise || !isCommented)) {
      if (isValue) element.attributes.set(child.tag, child.text);
      if (isValue && isList) element.list = child.tag;
      raised.push(commentsOf(child));
      isSpaced ||= child.isSpaced;
      continue;
    }
    child.isSpaced ||= isSpaced;
    isSpaced = false;
    mayRaise &&= !isCommented;
    isPreceded ||= countsInOrder(child, place);
    kept.push(child);
  }
  element.before = raised.flat();
  element.children = kept;
  sortAttributes(element, place);
}

/** In a state, objects and shows are one list. In a world, all parts are. */
function countsInOrder({ tag }: Element, { children, form }: Place): boolean {
  const inner = children.get(tag);
  if (!inner || form !== "tagcade") return true;
  const wrapped = inner.wrapper === undefined ? inner : children.get(inner.wrapper);
  return (
    isHolder(inner) ||
    inner.word.properties !== undefined ||
    tag === "objects" ||
    wrapped?.word.short?.splits !== undefined
  );
}

/** What says which thing it is, and how many. The rest follow in the order of their declaration. */
const FIRST = ["type", "name", "class", "symbol", "kind", "layer", "count", "x", "cx", "y", "cy", "gap", "vx", "vy"];

const ranks = new WeakMap<Place["attributes"], ReadonlyMap<string, number>>();

function sortAttributes(element: Element, place: Place): void {
  const { attributes } = place;
  // What a tag assigns keeps its order, even if it is called `name`.
  if (element.attributes.size < 2 || place.word.short?.assigns) return;
  const first = isHolder(place) ? FIRST : FIRST.slice(0, 2);
  const rank =
    ranks.get(attributes) ?? new Map([...new Set([...first, ...attributes.keys()])].map((name, at) => [name, at]));
  ranks.set(attributes, rank);
  const rankOf = (name: string): number => rank.get(name) ?? rank.size;
  element.attributes = new Map([...element.attributes].sort(([a], [b]) => rankOf(a) - rankOf(b)));
}
