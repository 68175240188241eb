import type { Placement } from "./placement.js";

/** An element without its padding, in CSS pixels from the inside of its border, before any transform. */
export function contentBox(element: HTMLElement, view: Window): Placement {
  const style = view.getComputedStyle(element);
  // An element that is in no page has no padding to read.
  const padding = (side: string): number => Number.parseFloat(style.getPropertyValue(`padding-${side}`)) || 0;
  const [left, top] = [padding("left"), padding("top")];
  return {
    left,
    top,
    width: element.clientWidth - left - padding("right"),
    height: element.clientHeight - top - padding("bottom"),
  };
}

/** The CSS `zoom` of an element and its ancestors, which its own measures leave out. Older browsers do not tell it. */
export const zoomOf = (element: HTMLElement): number => element.currentCSSZoom || 1;
