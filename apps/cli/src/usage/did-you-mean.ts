import editDistance from "talisman/metrics/damerau-levenshtein.js";

/** The end of a message that offers the nearest of `words`, or "" if none is near. */
export function didYouMean(typed: string, words: readonly string[]): string {
  const word = typed.toLowerCase();
  const allowed = Math.min(2, word.length - 1);
  if (allowed < 0) return "";
  const slips = words.map((other) => editDistance.limited(allowed, word, other));
  const fewest = Math.min(...slips);
  return fewest <= allowed ? `; did you mean "${words[slips.indexOf(fewest)]}"?` : "";
}
