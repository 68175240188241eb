import { ink, listOf, oneOf, optional, record, type Shape, shared, tableOf, text, whole } from "./shape.js";

/** As many as `toFixed` takes. */
const MOST_DIGITS = 100;

/** The shapes of the sprites that are texts. */
export function textShapes(value: Shape, size: Shape, live: Shape): Record<"text" | "number" | "template", Shape> {
  const lettering = { size, color: ink, font: optional(oneOf("pixel")) };
  const hole = record({
    number: value,
    digits: optional(whole(0, MOST_DIGITS)),
    decimals: optional(whole(0, MOST_DIGITS)),
    texts: optional(shared(listOf(text, 1))),
  });
  const piece: Shape = (given) => (typeof given === "string" ? undefined : hole(given));
  return {
    text: record({ content: text, columns: whole(0), ...lettering }),
    number: record({ number: value, ...lettering }),
    template: record({
      lines: listOf(record({ pieces: listOf(piece), columns: whole(0) }), 1),
      wrap: optional(whole(1, Number.MAX_VALUE)),
      widths: optional(shared(tableOf(whole(0, 2)))),
      align: optional(oneOf("center", "right")),
      letters: optional(live),
      ...lettering,
    }),
  };
}
