import { list, quote } from "./wording.js";

/** Steps that one search may take, so that a mistake among 200,000 names costs a few milliseconds. */
const EFFORT = 500_000;
const LONGEST_WORD = 64;
const LISTED_NAMES = 8;

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = word.toLowerCase();
  let allowed = Math.min(2, Math.floor(typed.length / 3));
  let best: string | undefined;
  let effort = 0;
  for (const candidate of candidates) {
    if (allowed < 0 || effort > EFFORT) break;
    effort += 10;
    if (Math.abs(candidate.length - typed.length) > allowed) continue;
    effort += typed.length * candidate.length;
    const slips = distance(typed, candidate.toLowerCase());
    if (slips > allowed) continue;
    best = candidate;
    allowed = slips - 1;
  }
  return best;
}

/** The end of a message about an unknown word: the likely fix or else, if they are few, the words that there are. */
export function didYouMean(word: string, candidates: () => Iterable<string>): string {
  const guess = nearest(word, candidates());
  if (guess !== undefined) return `; did you mean ${quote(guess)}?`;
  const known = new Set<string>();
  for (const candidate of candidates()) if (known.add(quote(candidate)).size > LISTED_NAMES) return "";
  return known.size === 0 ? "" : `; there ${known.size === 1 ? "is only" : "are"} ${list([...known], "and")}`;
}

/** Letters added, dropped, changed, or swapped with a neighbour. */
function distance(a: string, b: string): number {
  let older: number[] = [];
  let old = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = (old[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped =
        i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? 0) + 1 : changed;
      row.push(Math.min(changed, swapped, (old[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1));
    }
    [older, old] = [old, row];
  }
  return old[b.length] ?? 0;
}
