/** A letter, or one of the two marks that stand for one. */
const STRONG = /[\p{L}\u200e\u200f]/u;

/** The right-to-left mark, and the ranges that Unicode keeps for scripts written that way. */
const RIGHT_TO_LEFT = /[\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The way that a line runs, by its first letter, as with `dir="auto"`. A canvas has no such setting. */
export const directionOf = (text: string): CanvasDirection =>
  RIGHT_TO_LEFT.test(STRONG.exec(text)?.[0] ?? "") ? "rtl" : "ltr";
