import { featuresOf } from "@tagcade/core/lean";
import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import { NAMES, PIECES } from "./template.js";

/** The page's script, with only the code that this game or world needs. */
export function scriptOf(definition: GameDefinition | WorldDefinition): string {
  if (definition.kind === "world") return `${codeOf(["playWorld"])}${NAMES.playWorld}();`;
  const features = featuresOf(definition);
  const main = features.includes("kept") ? "playKeptGame" : "playGame";
  return `${codeOf([main, ...features])}${NAMES[main]}([${features.map((name) => NAMES[name])}]);`;
}

function codeOf(wanted: readonly string[]): string {
  return PIECES.filter(({ neededBy }) => neededBy.some((name) => wanted.includes(name)))
    .map(({ code }) => code)
    .join("");
}
