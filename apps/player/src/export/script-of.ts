import { featuresOf } from "@tagcade/core/lean";
import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import type { PackedPicture } from "./page-data.js";
import { DECODERS, NAMES, PIECES } from "./template.js";

/** The page's script, with only the code that this game or world needs. `packed` is given if its data is packed. */
export function scriptOf(
  definition: GameDefinition | WorldDefinition,
  hasPlugins: boolean,
  packed: readonly PackedPicture[] | undefined,
): string {
  const extras = [...(hasPlugins ? ["importPlugins"] : []), ...(packed ? ["unpacker"] : [])];
  const load = hasPlugins ? `load:${NAMES.importPlugins},` : "";
  const options = `{${load}${packed ? `unpack:${NAMES.unpacker}({${decodersOf(packed)}})` : ""}}`;
  if (definition.kind === "world") return `${codeOf(["playWorld", ...extras])}${NAMES.playWorld}(${options});`;
  const features = featuresOf(definition);
  const main = features.includes("kept") ? "playKeptGame" : "playGame";
  const named = features.map((name) => NAMES[name]).join();
  return `${codeOf([main, ...features, ...extras])}${NAMES[main]}([${named}],${options});`;
}

function decodersOf(pictures: readonly PackedPicture[]): string {
  return Object.entries(DECODERS)
    .filter(([name]) => pictures.some(({ format }) => format === name))
    .map(([name, code]) => `${name}:${code}`)
    .join();
}

function codeOf(wanted: readonly string[]): string {
  return PIECES.filter(({ neededBy }) => neededBy.some((name) => wanted.includes(name)))
    .map(({ code }) => code)
    .join("");
}
