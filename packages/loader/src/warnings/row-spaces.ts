import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import { type Document, type Element, elementAt, nextChild, tagAt } from "../xml/element.js";

/**
 * Warns of a bitmap that is drawn with spaces, which are trimmed like those around any value. Rows that all have the
 * same margins lose nothing by that. It reads the elements, since the tree holds only what is left.
 */
export function checkRowSpaces(document: Document, report: Report): void {
  if (!document.spellings.includes("bitmap")) return;
  for (let index = 0; index < document.count; index++) {
    if (tagAt(document, index) !== "bitmap") continue;
    const rows = rowsOf(elementAt(document, index));
    if (new Set(rows.map(({ text }) => text.replace(/[.*]+/, "*"))).size < 2) continue;
    const spaced = rows.find(({ text }) => text !== text.trim());
    if (!spaced) continue;
    const fix = `write . for a clear pixel, as in ${quote(spaced.text.replace(/\s/g, "."))}`;
    report.add("spaced-row", spaced.source, `the spaces around a bitmap's row are dropped, and are no pixels; ${fix}`);
  }
}

/** The rows that stand on one line, and would be good once trimmed. */
function rowsOf(bitmap: Element): Element[] {
  const rows: Element[] = [];
  for (let row = nextChild(bitmap); row; row = nextChild(bitmap, row)) {
    if (row.tag === "row" && !row.text.includes("\n") && /^[.*]+$/.test(row.text.trim())) rows.push(row);
  }
  return rows;
}
