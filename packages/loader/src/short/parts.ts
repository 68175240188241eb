import { type Element, nextChild } from "../xml/element.js";

/** The root of the file that an `<include>` names. Undefined for any other element. */
export type PartOf = (element: Element) => Element | undefined;

/** An element's children, with those of each `<part>` in the place of its include. `met` hears of each part. */
export function childrenWithParts(element: Element, partOf: PartOf, met?: (part: Element) => void): Element[] {
  const children: Element[] = [];
  const addAll = (parent: Element): void => {
    for (let count = 0, child = nextChild(parent); child; child = nextChild(parent, child, ++count)) {
      const part = child.tag === "include" ? partOf(child) : undefined;
      if (part) {
        met?.(part);
        addAll(part);
      } else children.push(child);
    }
  };
  addAll(element);
  return children;
}
