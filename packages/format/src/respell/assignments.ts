// Spelling 6: a name and its value as an attribute.

import type { Place } from "../words/place.js";
import { createElement, type Element, hasComments } from "../xml/element.js";

/** The letters that every XML parser takes in a name. */
const LETTER =
  "A-Za-z_\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u02ff\\u0386\\u0388-\\u1fff\\u3041-\\u9fa5\\uac00-\\ud7a3";
const NAME = new RegExp(`^[${LETTER}][${LETTER}\\d.]*$`);

const RESERVED = ["if", "type", "variable", "xmlns", "__proto__"];

/** Whether an attribute of this name, in a tag that assigns, is a name to assign. */
export const isAssignable = (name: string, place: Place): boolean =>
  NAME.test(name) && !RESERVED.includes(name) && !place.attributes.has(name);

/** `<inc variable="score"/>` becomes `<inc score="1"/>`. Two commands are never joined, as the second may read the first. */
export function shortenCommand(command: Element, place: Place): void {
  const assigns = place.word.short?.assigns;
  const guard = [...command.attributes].filter(([name]) => name === "if");
  if (!assigns || assigns.tag || command.attributes.size !== 1 + guard.length || command.children.length > 0) return;
  const name = command.attributes.get(assigns.attribute) ?? "";
  const value = command.text || place.word.amount?.default?.toString();
  if (!value || !isAssignable(name, place)) return;
  command.attributes = new Map([[name, value], ...guard]);
  command.text = "";
}

/** The `<variable>`s of a `<let>`, a `<kept>` or the like become its attributes, up to the first that cannot. */
export function absorbAssignments(element: Element, place: Place): void {
  const assigns = place.word.short?.assigns;
  if (!assigns?.tag) return;
  let isBarred = false;
  element.children = element.children.filter((child) => {
    isBarred ||= child.tag === "include" || hasComments(child);
    if (isBarred || child.tag !== assigns.tag) return true;
    const name = child.attributes.get(assigns.attribute) ?? "";
    const isPlain = child.attributes.size === 1 && child.children.length === 0;
    isBarred = !isPlain || !isAssignable(name, place) || element.attributes.has(name);
    if (!isBarred) element.attributes.set(name, child.text);
    return isBarred;
  });
}

/** Each run of `<variable>`s becomes one `<variables>`. A comment or a blank line starts a new one. */
export function joinAssignments(children: readonly Element[], parent: Place): Element[] {
  const joined: Element[] = [];
  let run: Element | undefined;
  for (const child of children) {
    const tag = parent.children.get(child.tag)?.wrapper ?? "";
    const wrapper = parent.children.get(tag);
    const assigns = wrapper?.word.short?.assigns;
    const name = (assigns?.tag === child.tag && child.attributes.get(assigns.attribute)) || "";
    if (!wrapper || child.attributes.size !== 1 || child.children.length > 0 || !isAssignable(name, wrapper)) {
      run = undefined;
      joined.push(child);
      continue;
    }
    const { before, after, isSpaced } = child;
    if (
      run?.tag !== tag ||
      run.attributes.has(name) ||
      isSpaced ||
      before.length + after.length + run.after.length > 0
    ) {
      run = { ...createElement(tag), before, after, isSpaced };
      joined.push(run);
    }
    run.attributes.set(name, child.text);
  }
  return joined;
}
