import type { Ink, Palette } from "../pixels/palette.js";
import { type Cells, LOWER_HALF, spanAt, UPPER_HALF } from "./cells.js";
import { listChanges } from "./changes.js";

/** Glyphs that every terminal agrees are one cell wide. After any other, the cursor is placed afresh. */
const ONE_CELL = /^[ -~▀▄█░▒▓]$/;

const shift = (cells: number, letter: string): string => (cells ? `\x1b[${cells > 1 ? cells : ""}${letter}` : "");

/** The shortest code that takes the cursor from one cell to another. It is at -1 when its place is not known. */
function move(from: number, to: number, columns: number): string {
  if (from === to) return "";
  const [row, column] = [Math.floor(to / columns), to % columns];
  const absolute = `\x1b[${row + 1};${column + 1}H`;
  if (from < 0) return absolute;
  const [down, right] = [row - Math.floor(from / columns), column - (from % columns)];
  const across = right >= 0 ? shift(right, "C") : right > -4 ? "\b".repeat(-right) : shift(-right, "D");
  const relative = shift(Math.abs(down), down > 0 ? "B" : "A") + across;
  return relative.length < absolute.length ? relative : absolute;
}

/** The escape codes that turn the screen `shown` into `cells`. With nothing shown, they draw every cell. */
export function encodeChanges(cells: Cells, shown: Cells | undefined, palette: Palette): string {
  const { columns, glyphs, foregrounds } = cells;
  const { code } = palette;
  let text = "";
  let cursor = -1;
  let foreground = -1;
  let background = -1;

  function select(front: Ink, back: Ink): void {
    if (!code || (front === foreground && back === background)) return;
    const codes = front === foreground ? [] : [code(front, "foreground")];
    if (back !== background) codes.push(code(back, "background"));
    text += `\x1b[${codes.join(";")}m`;
    foreground = front;
    background = back;
  }

  for (const { index, front, back } of listChanges(cells, shown, palette)) {
    let glyph = glyphs[index] ?? " ";
    text += move(cursor, index, columns);
    if (code && glyph === UPPER_HALF) {
      // The other half block shows the same with the inks swapped, and one of those may be selected already.
      if (front === background || back === foreground) select(back, front);
      else select(front, back);
      if (foreground !== foregrounds[index]) glyph = LOWER_HALF;
    } else {
      select(glyph === " " ? foreground : front, back);
    }
    // All its cells are blanked first, for a terminal that takes this grapheme to be narrower.
    const span = spanAt(glyphs, index);
    if (span > 1) text += `${" ".repeat(span)}\x1b[${(index % columns) + 1}G`;
    text += glyph;
    cursor = ONE_CELL.test(glyph) && (index + 1) % columns > 0 ? index + 1 : -1;
  }
  return text;
}
