import type { Ink, Palette } from "../pixels/palette.js";
import { type Cells, LOWER_HALF, UPPER_HALF } from "./cells.js";

/** Glyphs that every terminal agrees are one cell wide. After any other, the cursor is placed afresh. */
const ONE_CELL = /^[ -~▀▄█░▒▓]$/;

/** The escape codes that turn the screen `shown` into `cells`. With nothing shown, they draw every cell. */
export function encodeChanges(cells: Cells, shown: Cells | undefined, { code }: Palette): string {
  const { columns, glyphs, foregrounds, backgrounds } = cells;
  let text = "";
  let cursor = -1;
  let foreground = -1;
  let background = -1;

  const differs = (index: number): boolean =>
    glyphs[index] !== shown?.glyphs[index] ||
    (code !== undefined &&
      (foregrounds[index] !== shown?.foregrounds[index] || backgrounds[index] !== shown?.backgrounds[index]));

  function moveTo(index: number): void {
    const column = index % columns;
    const gap = index - cursor;
    if (cursor < 0 || gap >= column + 1) text += `\x1b[${(index - column) / columns + 1};${column + 1}H`;
    else if (gap > 0) text += `\x1b[${gap > 1 ? gap : ""}C`;
  }

  function select(front: Ink, back: Ink): void {
    if (!code || (front === foreground && back === background)) return;
    const codes = front === foreground ? [] : [code(front, "foreground")];
    if (back !== background) codes.push(code(back, "background"));
    text += `\x1b[${codes.join(";")}m`;
    foreground = front;
    background = back;
  }

  for (let index = 0; index < glyphs.length; index++) {
    let glyph = glyphs[index];
    const isWide = glyphs[index + 1] === "";
    if (!glyph || !(differs(index) || (isWide && differs(index + 1)))) continue;
    const front = foregrounds[index] ?? 0;
    const back = backgrounds[index] ?? 0;
    moveTo(index);
    if (code && glyph === UPPER_HALF && (front === background || back === foreground)) {
      // The other half block shows the same with the inks swapped, and one of those is selected already.
      glyph = LOWER_HALF;
      select(back, front);
    } else {
      select(glyph === " " ? foreground : front, back);
    }
    // Both cells are blanked first, for a terminal that takes this character to be narrow.
    if (isWide) text += `  \x1b[${(index % columns) + 1}G`;
    text += glyph;
    cursor = ONE_CELL.test(glyph) && (index + 1) % columns > 0 ? index + 1 : -1;
  }
  return text;
}
