// Texts that keep the lines that their author gave them: the bars of a tune, the ramps of a palette, a wrapped item.

import type { Place } from "../words/place.js";
import { type Element, hasComments, ROW } from "../xml/element.js";
import { type Content, isTag } from "../xml/parse.js";

/** The longest palette that reads well as an attribute. */
const SHORT_PALETTE = 60;

/** In an item, the spaces on both sides of a comment count, so no line may be broken there. */
export function keepsLines(tag: string, content: readonly Content[], place: Place | undefined): boolean {
  if (place?.form !== "tagcade") return false;
  const { type, needsShort } = place.word;
  if (tag === "item" && type === "content") return content.every((item) => typeof item === "string");
  return needsShort === true && ["tune", "palette"].includes(type) && !content.some(isTag);
}

/** A palette of one short line becomes a plain text, and so an attribute where it may be one. */
export function shortenPalette(palette: Element): void {
  const [line, another] = palette.children;
  if (line?.tag !== ROW || another || hasComments(line) || line.text.length > SHORT_PALETTE) return;
  palette.text = line.text;
  palette.children = [];
}
