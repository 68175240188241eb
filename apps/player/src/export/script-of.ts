import { featuresOf } from "@tagcade/core/lean";
import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import type { PackedPicture } from "./page-data.js";
import { DECODERS, NAMES, PIECES } from "./template.js";

/** The page's script, with only the code that this game or world needs. `packed` is given if its data is packed. */
export function scriptOf(
  definition: GameDefinition | WorldDefinition,
  hasPlugins: boolean,
  packed: readonly PackedPicture[] | undefined,
  wrapper?: string,
): string {
  const extras = [...(hasPlugins ? ["importPlugins"] : []), ...(packed ? ["unpacker"] : [])];
  const load = hasPlugins ? `load:${NAMES.importPlugins},` : "";
  const options = `{${load}${packed ? `unpack:${NAMES.unpacker}({${decodersOf(packed)}})` : ""}}`;
  if (definition.kind === "world")
    return `${codeOf(["playWorld", ...extras], false)}${NAMES.playWorld}(${options}${wrapper ? `,${wrapper}` : ""});`;
  const features = featuresOf(definition);
  const main = features.includes("kept") ? "playKeptGame" : "playGame";
  const hasFont = definition.objects.some(({ sprites }) => sprites.some((sprite) => "font" in sprite));
  const named = features.map((name) => NAMES[name]).join();
  return `${codeOf([main, ...features, ...extras], hasFont)}${NAMES[main]}([${named}],${options});`;
}

function decodersOf(pictures: readonly PackedPicture[]): string {
  return Object.entries(DECODERS)
    .filter(([name]) => pictures.some(({ format }) => format === name))
    .map(([name, code]) => `${name}:${code}`)
    .join();
}

/** The renderer names the pixel font, but reaches it only for a text that asks for it. */
function codeOf(wanted: readonly string[], hasFont: boolean): string {
  return PIECES.filter(({ neededBy }) => neededBy.some((name) => wanted.includes(name)))
    .filter(({ neededBy }) => hasFont || !neededBy.includes("setPixelText"))
    .map(({ code }) => code)
    .join("");
}
