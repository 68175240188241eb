import type { Feature } from "../../frame/feature.js";
import { linesOfText } from "./lines-of-text.js";

/** Draws texts that have holes, or several lines. What fills the holes is `numbers`. */
export const templates: Feature = {
  name: "templates",
  isUsedBy: ({ objects }) => objects.some(({ sprites }) => sprites.some(({ kind }) => kind === "template")),

  start({ drawing }) {
    drawing.linesOfText = linesOfText;
    return {};
  },
};
