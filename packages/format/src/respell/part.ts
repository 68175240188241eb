// A `<part>` does not say where it will stand, so a child is respelled only as every place that could hold it agrees.

import { type Place, placeIn, placesUnder } from "../words/place.js";
import { createElement, type Element, ROW } from "../xml/element.js";
import { isTag, type Tag } from "../xml/parse.js";
import { print } from "../xml/print.js";
import { readSiblings } from "../xml/siblings.js";
import { NO_FACTS } from "./facts.js";
import { foldChildren } from "./fold.js";
import { leaveOutDefaults, NOTHING_AROUND } from "./leave-out.js";
import { unfold } from "./unfold.js";

/** Holds what one child of the part became. */
const SEVERAL = "#several";

export function respellPart(part: Tag, game: Place): Element {
  const places = placesUnder(game);
  const tags = [...new Set(part.content.filter(isTag).map(({ tag }) => tag))];
  const known = tags.filter((tag) => places.some(({ children }) => children.has(tag)));
  const hosts = places.filter(({ children }) => known.every((tag) => children.has(tag)));

  function respellIn(host: Place, child: Tag): Element {
    const parent = unfold({ tag: SEVERAL, attributes: [], content: [child] }, host, false);
    for (const each of parent.children) {
      const place = placeIn(host, each.tag, each.attributes.get("type"));
      if (place) leaveOutDefaults(each, place, { ...NOTHING_AROUND, isOpen: true }, NO_FACTS);
    }
    foldChildren(parent, host);
    return parent;
  }

  function respellChild(child: Tag): Element {
    const [first, ...others] = hosts.map((host) => respellIn(host, child));
    const written = first && print([first]);
    // A wrapper's own attributes would have to go on the host, which is in another file.
    const isAgreed = first?.attributes.size === 0 && others.every((other) => print([other]) === written);
    return isAgreed && first.children.length > 0 ? first : unfold(child, undefined, false);
  }

  const { children, opening } = readSiblings(part.content, respellChild, (word) => createElement(ROW, word));
  return { ...createElement(part.tag, "", part.attributes), before: opening, children: children.flatMap(spread) };
}

function spread(element: Element): Element[] {
  const { tag, children, before, after, isSpaced } = element;
  const [first, last] = [children[0], children.at(-1)];
  if (tag !== SEVERAL || !first || !last) return [element];
  first.before = [...before, ...first.before];
  first.isSpaced = isSpaced;
  last.after = [...last.after, ...after];
  return children;
}
