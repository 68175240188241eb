import type { Value } from "../../definition/compile-expression.js";
import { compileLive, compileParts } from "../../drawing/live.js";
import type { Feature } from "../../frame/feature.js";
import { linesOfText } from "./lines-of-text.js";

/** Draws texts that have holes, several lines or `letters`. What fills the holes is `numbers`. */
export const templates: Feature = {
  name: "templates",
  isUsedBy: ({ objects }) => objects.some(({ sprites }) => sprites.some(({ kind }) => kind === "template")),

  start({ definition, values, drawing }) {
    /** By object, and then by look. */
    let letters: Value[][] = [];

    drawing.linesOfText = (template, whole, angle, object, look) =>
      linesOfText(template, whole, angle, letters[object][look](object));
    return {
      compile() {
        letters = compileParts(
          definition,
          ({ sprites }) => sprites,
          (sprites, sample) =>
            sprites.map((each) =>
              compileLive(values, each.kind === "template" ? each.letters : undefined, sample, Infinity),
            ),
        );
      },
    };
  },
};
