import { quote } from "../diagnostics/wording.js";

/** What to say of a backslash and the character after it, where they are neither of the two escapes. */
export const noEscape = (piece: string): string =>
  `${quote(piece)} is no escape; write \\n for a new line, and \\\\ for a backslash`;

/** A text with its escapes undone. `refuse` is told of each that is none. */
export function undoEscapes(text: string, refuse: (piece: string) => void): string {
  return text.replace(/\\.?/gsu, (piece) => {
    if (piece !== "\\n" && piece !== "\\\\") refuse(piece);
    return piece === "\\n" ? "\n" : "\\";
  });
}
