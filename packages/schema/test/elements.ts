import { walkMarkup } from "../src/text/markup.js";

/** In file order. `inside` is the offset just past the start tag. */
export function elementsOf(text) {
  const elements = [];
  const open = [];
  walkMarkup(text, {
    onEnd(end) {
      open.pop().end = end;
    },
    onStart(start, end) {
      const parent = open.at(-1);
      const element = {
        tag: /[\w-]+/.exec(text.slice(start, end))[0],
        start,
        inside: end,
        end,
        parent,
        previous: parent?.last,
      };
      if (parent) parent.last = element;
      elements.push(element);
      open.push(element);
    },
  });
  return elements;
}
