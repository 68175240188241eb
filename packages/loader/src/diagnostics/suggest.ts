import editDistance from "talisman/metrics/damerau-levenshtein.js";
import { list, quote } from "./wording.js";

/** One search tries no more, so that a mistake among 200,000 names costs a millisecond or two. */
const CANDIDATES_TRIED = 5000;
const LONGEST_WORD = 64;
const LISTED_NAMES = 8;

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = word.normalize().toLowerCase();
  let allowed = Math.min(2, Math.floor(typed.length / 3));
  let best: string | undefined;
  let tried = 0;
  for (const candidate of candidates) {
    if (allowed < 0 || ++tried > CANDIDATES_TRIED) break;
    const slips = editDistance.limited(allowed, typed, candidate.normalize().toLowerCase());
    if (slips > allowed) continue;
    best = candidate;
    allowed = slips - 1;
  }
  return best;
}

/** The end of a message that offers `guess` for `word`, and tells them apart where they look the same. */
export function propose(word: string, guess: string): string {
  const offer = `; did you mean ${quote(guess)}?`;
  if (word === guess || word.normalize() !== guess.normalize()) return offer;
  const form =
    word.length > guess.length
      ? "in pieces here, and as one character there"
      : "as one character here, and in pieces there";
  return `${offer} They differ in Unicode form: a letter and its accent are stored ${form}`;
}

/** The end of a message about an unknown word: the likely fix or else, if they are few, the words that there are. */
export function didYouMean(word: string, candidates: () => Iterable<string>): string {
  const guess = nearest(word, candidates());
  if (guess !== undefined) return propose(word, guess);
  const known = new Set<string>();
  for (const candidate of candidates()) if (known.add(quote(candidate)).size > LISTED_NAMES) return "";
  return known.size === 0 ? "" : `; there ${known.size === 1 ? "is only" : "are"} ${list([...known], "and")}`;
}
