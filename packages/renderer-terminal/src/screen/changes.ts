import type { Palette } from "../pixels/palette.js";
import { type Cells, spanAt, UPPER_HALF } from "./cells.js";

/** A cell to write, with the inks to select for it. A half block's may be swapped, by writing the other half. */
export interface Change {
  readonly index: number;
  readonly front: number;
  readonly back: number;
}

/**
 * The cells that differ from `shown`, in the order to write them. Selecting an ink costs several times what moving the
 * cursor does, so cells of the same inks go together. A fresh screen is filled from the top, as people expect to see.
 */
export function listChanges(cells: Cells, shown: Cells | undefined, { code }: Palette): Change[] {
  const { glyphs, foregrounds, backgrounds } = cells;
  const differs = (index: number): boolean =>
    glyphs[index] !== shown?.glyphs[index] ||
    (code !== undefined &&
      (foregrounds[index] !== shown?.foregrounds[index] || backgrounds[index] !== shown?.backgrounds[index]));
  function differsWithin(index: number): boolean {
    for (let cell = index + spanAt(glyphs, index) - 1; cell >= index; cell--) if (differs(cell)) return true;
    return false;
  }

  const changes: Change[] = [];
  const uses = new Map<number, number>();
  for (let index = 0; index < glyphs.length; index++) {
    if (!glyphs[index] || !differsWithin(index)) continue;
    const change = { index, front: foregrounds[index] ?? 0, back: backgrounds[index] ?? 0 };
    changes.push(change);
    for (const ink of [change.front, change.back]) uses.set(ink, (uses.get(ink) ?? 0) + 1);
  }
  if (!shown || !code) return changes;

  // With the commoner ink behind, only the front one changes from one group to the next.
  const byUse = (a: number, b: number): number => (uses.get(b) ?? 0) - (uses.get(a) ?? 0) || a - b;
  return changes
    .map(({ index, front, back }) =>
      glyphs[index] === UPPER_HALF && byUse(front, back) < 0
        ? { index, front: back, back: front }
        : { index, front, back },
    )
    .sort((a, b) => a.back - b.back || a.front - b.front);
}
