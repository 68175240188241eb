import type { Source } from "@tagcade/model";
import type { Element, Respelling } from "../xml/element.js";

/** An element of the long form that the author did not write as one. `host` is the written one that it comes from. */
export function implied(
  { document, index }: Element,
  tag: string,
  source: Source,
  text = "",
  attributes?: Element["attributes"],
  respelling?: Respelling,
): Element {
  return { tag, attributes, text, source, document, index, end: index, respelling };
}

/** The same element with other children, which may still be in the short form. */
export function withChildren(element: Element, children: readonly Element[]): Element {
  return { ...element, respelling: { ...element.respelling, children } };
}
