import { closest, distance } from "fastest-levenshtein";

/** The end of a message that offers the nearest of `words`, or "" if none is near. */
export function didYouMean(typed: string, words: readonly string[]): string {
  const word = typed.toLowerCase();
  const nearest = words.length > 0 ? closest(word, words) : undefined;
  const near = nearest !== undefined && distance(word, nearest) <= Math.min(2, word.length - 1);
  return near ? `; did you mean "${nearest}"?` : "";
}
