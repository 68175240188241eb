import { type Element, nextChild } from "../xml/element.js";

/** The root of the file that an `<include>` names. Undefined for any other element. */
export type PartOf = (element: Element) => Element | undefined;

/** Visits an element or, in the place of an include, the children of its part. `met` hears of each part. */
export function withParts(
  element: Element,
  partOf: PartOf,
  visit: (child: Element) => void,
  met?: (part: Element) => void,
): void {
  const part = element.tag === "include" ? partOf(element) : undefined;
  if (!part) return void visit(element);
  met?.(part);
  for (const child of childrenWithParts(part, partOf, met)) visit(child);
}

export function childrenWithParts(parent: Element, partOf: PartOf, met?: (part: Element) => void): Element[] {
  const children: Element[] = [];
  for (let count = 0, child = nextChild(parent); child; child = nextChild(parent, child, ++count))
    withParts(child, partOf, (each) => children.push(each), met);
  return children;
}
