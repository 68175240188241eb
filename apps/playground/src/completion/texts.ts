// What may be typed in an attribute's value, or in an element's text.

import type { Completion } from "@codemirror/autocomplete";
import { COLORS, commandNamed, INCLUDE, KEYS, readPart, type Spot, type Vocabulary } from "@tagcade/model";
import type { Build } from "../project/load.js";
import { type Content, rootTagOf, textTypeFor } from "../project/project.js";
import type { Typing } from "./context.js";
import { helpForName } from "./help.js";
import { namesFor, namesInExpressions, selectionsOf } from "./names.js";

/** Whether its text is an expression or, in the short form, a pair or a list of them. */
export function holdsExpressions({ word: { type, amount, children = {} }, form }: Spot): boolean {
  const isPair =
    type === "size" ||
    (Object.keys(children).join() === "x,y" && readPart(children.x ?? { type: "" }).type === "expression");
  return amount !== undefined || (form === "tagcade" && (isPair || type === "list" || type === "factors"));
}

export const colourOptions = (labels: readonly string[], info = ""): Completion[] =>
  labels.map((label) => ({ label, info, detail: COLORS.get(label) ?? COLORS.get(`color.${label}`) ?? "" }));

export function expressionOptions(
  { form }: Spot,
  { word, scope, isKey }: Typing,
  build: Build | undefined,
): Completion[] {
  if (isKey && form === "tagcade") return KEYS.filter((key) => /^\w/.test(key)).map((label) => ({ label }));
  if (build?.definition.kind !== "game") return [];
  return namesInExpressions(build.definition, word, form, scope).map((label) => ({ label, info: helpForName(label) }));
}

/** The words and the names that a text may be. */
export function wordOptions(
  spot: Spot,
  { kind, word, scope, path, attributes }: Typing,
  vocabulary: Vocabulary,
  build?: Build,
): Completion[] {
  const form = spot.part.form ?? spot.word.form;
  const words = (form?.items ?? form)?.words ?? [];
  // One letter is a symbol.
  if (spot.word.type === "palette")
    return colourOptions(word.length > 1 ? [...COLORS.keys()].map((name) => name.replace("color.", "")) : []);
  if (form?.name === "color") {
    const isLong = spot.form !== "tagcade" || word.startsWith("color.");
    return colourOptions(
      words.filter((each) => each.startsWith("color.") === isLong),
      spot.help,
    );
  }
  const selects = spot.form === "tagcade" && spot.part.names === "object" && commandNamed(path.at(-1) ?? "");
  const names =
    selects && build?.definition.kind === "game"
      ? selectionsOf(build.definition, scope)
      : build
        ? namesOf(spot, (kind === "value" ? attributes : path).at(-1) ?? "", vocabulary, build)
        : [];
  return [...words, ...names].map((label) => ({ label, info: spot.help }));
}

/** The files that a world's tags may name. */
const ENDINGS = new Map([
  ["world", /\.world$/i],
  ["puppet", /\.(?:puppet|glb|gltf|bvh)$/i],
  ["gib", /\.gib$/i],
  ["mesh", /\.(?:glb|gltf|obj)$/i],
  ["material", /\.(?:png|jpe?g)$/i],
]);

/** Tells the files that a text may name, if it is a path. */
function fileTestOf({ word }: Spot, tag: string): ((path: string, content: Content) => boolean) | undefined {
  if (["picture", "audio", "map-file"].includes(word.type))
    return (path, content) => typeof content !== "string" && textTypeFor(path) === word.type;
  const ending = (word.includes || word.type === "reference") && ENDINGS.get(tag);
  return ending ? (path) => ending.test(path) : undefined;
}

function namesOf(spot: Spot, tag: string, vocabulary: Vocabulary, build: Build): string[] {
  if (spot.part === INCLUDE.attributes?.path) {
    return [...build.project.files].flatMap(([path, text]) =>
      typeof text === "string" && rootTagOf(text) === "part" ? path : [],
    );
  }
  const isWanted = fileTestOf(spot, tag);
  if (isWanted) {
    const { main, files } = build.project;
    const folder = main.replace(/[^/]*$/, "");
    return [...files].flatMap(([path, content]) =>
      isWanted(path, content) ? path.slice(path.startsWith(folder) ? folder.length : 0) : [],
    );
  }
  // A list such as `shows` has the names of what it stands for.
  const { tag: item = "", attribute = "" } = spot.word.short?.splits ?? {};
  const names = spot.part.names ?? vocabulary.childrenOf(spot).get(item)?.word.attributes?.[attribute]?.names;
  return names ? namesFor(names, build) : [];
}
