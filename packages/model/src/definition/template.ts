import type { Expression } from "../expression/expression.js";

/** A value in a text, which is kept up to date. */
export interface Hole<N = Expression> {
  readonly number: N;
  /** Zeros make up this many digits before the point. With no `decimals`, the value is rounded. */
  readonly digits?: number;
  /** Exactly this many follow the point. */
  readonly decimals?: number;
  /** If given, it shows the one of these that its value counts to, from 0, or else nothing. They may hold line feeds. */
  readonly texts?: readonly string[];
}

/** One line of a text that has holes, or several lines. */
export interface TextLine<N = Expression> {
  readonly pieces: readonly (string | Hole<N>)[];
  /** The characters of all but its holes, a wide one counted twice. */
  readonly columns: number;
}

/** Some lines, and how they are wrapped. */
export interface Paragraph<N = Expression> {
  readonly lines: readonly TextLine<N>[];
  /** A line is wrapped at spaces to this many columns, and a longer word is cut. */
  readonly wrap?: number;
  /** The columns of each character in it that is more than one UTF-16 unit, or is not one column wide. */
  readonly widths?: Readonly<Record<string, number>>;
}

/** A number as a text shows it: at most two decimals, and no trailing zeros. */
export function formatNumber(value: number): string {
  return String(Number(value.toFixed(2)));
}

function formatHole({ number, digits, decimals, texts }: Hole<number>): string {
  if (texts) return texts[Math.trunc(number)] ?? "";
  if (digits === undefined && decimals === undefined) return formatNumber(number);
  const size = Math.abs(decimals ? number : Math.round(number)).toFixed(decimals ?? 0);
  const sign = number < 0 && Number(size) > 0 ? "-" : "";
  return sign + size.replace(/^\d+/, (whole) => whole.padStart(digits ?? 0, "0"));
}

/** A line with its holes filled, and how many columns it then has if each hole shows a number. */
export function fillLine({ pieces, columns }: TextLine<number>): { readonly text: string; readonly columns: number } {
  let [text, filled] = ["", 0];
  for (const piece of pieces) {
    const shown = typeof piece === "string" ? piece : formatHole(piece);
    if (typeof piece !== "string") filled += shown.length;
    text += shown;
  }
  return { text, columns: columns + filled };
}
