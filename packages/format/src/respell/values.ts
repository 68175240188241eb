// The shortest way to write one value.

import type { Place } from "../words/place.js";

/** Words in whose text any run of white space means what one space does. */
const LISTS = ["names", "buttons", "vector", "angles", "ranges", "factors"];

/** A text without the white space and the `color.` that mean nothing. `isOld` says that a `<game>` held it. */
export function tidyValue(text: string, { word, form }: Place, isOld: boolean): string {
  if (word.type === "content") {
    const line = text.replace(/[ \t\n]+/g, (space) => (space.includes("\n") ? " " : space.replaceAll("\t", " ")));
    const trimmed = line.slice(line.search(/[^ ]|$/)).replace(/(?<! ) +$/, "");
    return isOld ? trimmed.replace(/[{}\\]/g, "$&$&") : trimmed;
  }
  if (word.verbatim) return text;
  const trimmed = text.trim();
  if (word.amount || LISTS.includes(word.type)) return trimmed.replace(/\s+/g, " ");
  if (word.form?.name === "color" && form === "tagcade")
    return trimmed.replace(/^color\.\w+$/i, (name) => name.slice(6).toLowerCase());
  return trimmed;
}

/** The parts of a text between the commas that no brackets hold. */
export function splitPair(text: string): string[] {
  const commas = [-1];
  let depth = 0;
  for (const { 0: sign, index } of text.matchAll(/[()[\],]/g)) {
    if (sign !== ",") depth += "([".includes(sign) ? 1 : -1;
    else if (depth === 0) commas.push(index);
  }
  return commas.map((at, part) => text.slice(at + 1, commas[part + 1]).trim());
}
