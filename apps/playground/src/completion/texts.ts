// What may be typed in an attribute's value, or in an element's text.

import type { Completion } from "@codemirror/autocomplete";
import { COLORS, KEYS, type Spot } from "@tagcade/model";
import { helpForName } from "../names/built-in.js";
import { namedBy } from "../names/uses.js";
import { folderOf, relative } from "../project/paths.js";
import { type Content, rootTagOf, textTypeFor } from "../project/project.js";
import { holdsPath } from "../text/spots.js";
import type { Typing } from "./context.js";
import type { Knowledge } from "./knowledge.js";
import { namesFor, namesInExpressions, selectionsIn } from "./names.js";

export const colourOptions = (labels: readonly string[], info = ""): Completion[] =>
  labels.map((label) => ({ label, info, detail: COLORS.get(label) ?? COLORS.get(`color.${label}`) ?? "" }));

export function expressionOptions({ form }: Spot, typing: Typing, knowledge: Knowledge): Completion[] {
  if (typing.isKey && form === "tagcade") return KEYS.filter((key) => /^\w/.test(key)).map((label) => ({ label }));
  if (form === "world") return [];
  return namesInExpressions(typing, knowledge).map((label) => {
    const info = helpForName(label);
    return { label, info, boost: info ? 0 : 1 };
  });
}

/** The words and the names that a text may be. */
export function wordOptions(spot: Spot, typing: Typing, knowledge: Knowledge): Completion[] {
  const { word, tag } = typing;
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
  const kind = namedBy({ spot });
  const selects = spot.form === "tagcade" && kind === "object" && tag.inside?.spot?.word.command;
  const names = selects ? selectionsIn(tag, knowledge) : kind ? namesFor(kind, typing, knowledge) : [];
  const paths = holdsPath(spot) ? pathsFor(spot, typing, knowledge) : [];
  return [...words, ...names, ...paths].map((label) => ({ label, info: spot.help }));
}

/** The files that a world's tags may name. */
const ENDINGS = new Map([
  ["world", /\.world$/i],
  ["puppet", /\.(?:puppet|glb|gltf|bvh)$/i],
  ["gib", /\.gib$/i],
  ["mesh", /\.(?:glb|gltf|obj)$/i],
  ["material", /\.(?:png|jpe?g)$/i],
]);

function pathsFor({ word }: Spot, { tag, attribute }: Typing, { tags }: Knowledge): string[] {
  function isWanted([path, content]: [string, Content]): boolean {
    if (path === tag.file) return false;
    if (tag.type === "include") return typeof content === "string" && rootTagOf(content) === "part";
    const ending = ENDINGS.get(attribute ?? tag.element.tag);
    return ending ? ending.test(path) : typeof content !== "string" && textTypeFor(path) === word.type;
  }
  return [...tags.project.files].filter(isWanted).map(([path]) => relative(folderOf(tag.file), path));
}
