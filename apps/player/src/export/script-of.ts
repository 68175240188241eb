import { featuresOf } from "@tagcade/core/lean";
import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import { NAMES, PIECES } from "./template.js";

/** The page's script, with only the code that this game or world needs. */
export function scriptOf(definition: GameDefinition | WorldDefinition, hasPlugins: boolean): string {
  const importer = hasPlugins ? ["importPlugins"] : [];
  const named = (exports: readonly string[]): string => exports.map((name) => NAMES[name]).join();
  if (definition.kind === "world")
    return `${codeOf(["playWorld", ...importer])}${NAMES.playWorld}(${named(importer)});`;
  const features = featuresOf(definition);
  const main = features.includes("kept") ? "playKeptGame" : "playGame";
  return `${codeOf([main, ...features, ...importer])}${NAMES[main]}([${named(features)}],${named(importer)});`;
}

function codeOf(wanted: readonly string[]): string {
  return PIECES.filter(({ neededBy }) => neededBy.some((name) => wanted.includes(name)))
    .map(({ code }) => code)
    .join("");
}
