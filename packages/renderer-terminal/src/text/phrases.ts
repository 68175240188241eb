import type { Label } from "./labels.js";

/** Labels that stand side by side, such as "SCORE" and its value, which are laid out as one. */
export interface Phrase {
  readonly parts: { readonly label: Label; readonly spaced: boolean }[];
  /** Its ends in the scene. */
  readonly left: number;
  right: number;
  /** Its length in cells. */
  length: number;
}

/** Gaps are measured in heights of the text. A letter is two thirds of one wide. */
const WORD_GAP = 0.15;
const PHRASE_GAP = 1.5;

export function phrasesOf(line: readonly Label[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (const label of line) {
    const { x, width, height } = label.item;
    const phrase = phrases.at(-1);
    if (phrase && x - phrase.right < PHRASE_GAP * height) {
      const spaced = Math.abs(x - phrase.right) > WORD_GAP * height;
      phrase.parts.push({ label, spaced });
      phrase.right = Math.max(phrase.right, x + width);
      phrase.length += Number(spaced) + label.glyphs.length;
    } else {
      phrases.push({ parts: [{ label, spaced: false }], left: x, right: x + width, length: label.glyphs.length });
    }
  }
  return phrases;
}

/**
 * Letters do not scale, so a phrase seldom fills its box. This makes the function that tells which point of the box a
 * phrase keeps: 0 for the left end, 0.5 for the middle, 1 for the right end.
 */
export function createAlignment(phrases: readonly Phrase[], sceneWidth: number): (phrase: Phrase) => number {
  const rightsByLeft = new Map<number, Set<number>>();
  for (const { left, right } of phrases) rightsByLeft.set(left, (rightsByLeft.get(left) ?? new Set()).add(right));
  return ({ left, right }) => {
    // Phrases of several lengths that start at one place are a list.
    if ((rightsByLeft.get(left)?.size ?? 0) > 1) return 0;
    const margin = sceneWidth / 10;
    return 0.5 + (Number(right > sceneWidth - margin) - Number(left < margin)) / 2;
  };
}
