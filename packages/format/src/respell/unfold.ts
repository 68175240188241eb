// Reads any mix of spellings into one: every value is a child, and no wrapper is left.

import { HALVES, isHolder } from "../words/meanings.js";
import { type Place, placeIn } from "../words/place.js";
import {
  commentsOf,
  createElement,
  type Element,
  hasComments,
  hasInclude,
  isPlain,
  isWritten,
  leaveOut,
  ROW,
} from "../xml/element.js";
import { isTag, type Tag, textOf } from "../xml/parse.js";
import { readSiblings } from "../xml/siblings.js";
import { isAssignable } from "./assignments.js";
import { keepsLines } from "./lines.js";
import { splitPair, tidyValue } from "./values.js";

/** An element of which nothing is known, as one with no `place` is, keeps its spelling. `isOld` says that a `<game>` held it. */
export function unfold({ tag, attributes, content }: Tag, place: Place | undefined, isOld: boolean): Element {
  const element = createElement(tag);
  const isByLine = keepsLines(tag, content, place);
  const text = textOf(content);
  const hasText = text.trim() !== "";
  const splits = place?.form === "tagcade" ? place.word.short?.splits : undefined;
  const isSplit = isByLine || splits !== undefined;
  const { children, opening } = readSiblings(
    content,
    (child) => unfold(child, placeIn(place, child.tag, child.attributes.find(([name]) => name === "type")?.[1]), isOld),
    isSplit
      ? (piece) =>
          splits?.attribute ? createElement(splits.tag, "", [[splits.attribute, piece]]) : createElement(ROW, piece)
      : undefined,
    isByLine,
  );
  element.before = opening;
  if (!isSplit && !content.some(isTag) && (hasText || (place?.isText ?? true))) {
    element.before = [...opening, ...children.flatMap(commentsOf)];
    children.length = 0;
  }
  if (!isSplit && (hasText || (children.length === 0 && (place?.isText ?? true))))
    element.text = children.length > 0 ? text.trim() : text;
  if (!place) return Object.assign(element, { attributes: new Map(attributes), children });

  const lifted = attributes.flatMap(([name, value]) => liftAttribute(element, name, value, place, isOld));
  if (place.halves && element.text !== "") lifted.push(...halvesOf(element, place, isOld));
  element.children = [...lifted, ...children].flatMap((child) => unwrap(child, element, place));
  if (place.isText || place.word.includes) element.text = tidyValue(element.text, place, isOld);
  if (place.form === "tagcade" && place.word.amount) shortenAmount(element, place);
  return element;
}

/** The child that an attribute stands for, if it does. Any other is kept. */
function liftAttribute(element: Element, name: string, value: string, place: Place, isOld: boolean): Element[] {
  const [own, child] = [place.attributes.get(name), place.children.get(name)];
  const assigns = place.word.short?.assigns;
  // The `if` of a `<repeat>` is not the `<if>` that it may hold.
  if (own && child && !child.word.command && !place.word.attributes?.[name])
    return [unfold({ tag: name, attributes: [], content: [value] }, child, isOld)];
  if (assigns && isAssignable(name, place)) {
    const text = value.trim().replace(/\s+/g, " ");
    if (assigns.tag) return [createElement(assigns.tag, text, [[assigns.attribute, name]])];
    element.attributes.set(name, text);
  } else element.attributes.set(name, own ? tidyValue(value, own, isOld) : value);
  return [];
}

function halvesOf(pair: Element, { halves = [], children }: Place, isOld: boolean): Element[] {
  const parts = splitPair(pair.text);
  if (parts.length !== halves.length) return [];
  pair.text = "";
  return halves.map((tag, half) =>
    unfold({ tag, attributes: [], content: [parts[half] ?? ""] }, children.get(tag), isOld),
  );
}

/** A `<random>` becomes a call, and an amount that is the default goes. */
function shortenAmount(element: Element, { word }: Place): void {
  const written = element.children.filter(isWritten);
  const [min, max] = ["min", "max"].map((end) => written[0]?.attributes.get(end));
  if (written.length === 1 && written[0]?.tag === "random" && min && max && element.text === "") {
    element.before = [...element.before, ...element.children.flatMap(commentsOf)];
    element.children = [];
    element.text = `random(${min}, ${max})`;
  }
  if (element.text === word.amount?.default?.toString()) element.text = "";
}

/** What stands in the parent for a child: the child itself or, for a wrapper or a position, what it holds. */
function unwrap(child: Element, parent: Element, place: Place): Element[] {
  const inner = place.children.get(child.tag);
  if (!inner || place.form !== "tagcade" || child.text !== "" || hasInclude(child)) return [child];
  const held = child.children.filter(isWritten);
  const kind = inner.word.short?.wrapper;
  const halves = isHolder(place) ? HALVES.get(child.tag) : undefined;
  const attributes = [...child.attributes];
  if (halves && attributes.length === 0 && held.every((half) => isPlain(half) && halves[half.tag])) {
    for (const half of held) half.tag = halves[half.tag] ?? half.tag;
  } else if (!kind || !held.every(({ tag }) => place.children.get(tag)?.wrapper === child.tag)) return [child];
  else if (kind === "named") {
    const takes = ({ tag }: Element, name: string): boolean => {
      const shape = place.children.get(tag);
      return Boolean(shape && !shape.isText && !shape.word.includes && shape.attributes.has(name));
    };
    if (!attributes.every(([name]) => held.every((each) => takes(each, name)))) return [child];
    for (const each of held) each.attributes = new Map([...attributes, ...each.attributes]);
  } else {
    if (!attributes.every(([name]) => place.attributes.get(name)?.wrapper === child.tag)) return [child];
    // The attributes of wrappers are lists, so a second one lengthens the first.
    for (const [name, list] of attributes)
      parent.attributes.set(name, `${parent.attributes.get(name) ?? ""} ${list}`.trim());
  }
  return handDown(child, place);
}

/** A wrapper's comments go to the first of its children that will stay an element, where their order allows. */
function handDown(wrapper: Element, place: Place): Element[] {
  const { children, before, after, isSpaced } = wrapper;
  const [first, last] = [children[0], children.at(-1)];
  if (!first || !last) {
    leaveOut(wrapper);
    return [wrapper];
  }
  const heir = children.find((child) => hasComments(child) || !place.attributes.has(child.tag)) ?? first;
  first.isSpaced = isSpaced;
  heir.before = [...before, ...heir.before];
  if (isWritten(last)) last.after = [...last.after, ...after];
  else last.before = [...last.before, ...after];
  return children;
}
