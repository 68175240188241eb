import type { Report } from "../diagnostics/report.js";
import { figure } from "../diagnostics/wording.js";
import { type Document, elementAt, tagAt } from "../xml/element.js";

/** Each `<object>` and `<member>` is at least one object, so too many of them can be refused before any is built. */
export function checkHeadCount(document: Document, limit: number, report: Report): void {
  for (let index = 0, count = 0; index < document.count; index++) {
    const tag = tagAt(document, index);
    if ((tag !== "member" && tag !== "object") || ++count <= limit) continue;
    const message = `with this one the game has more objects than the limit of ${figure(limit)}`;
    report.stop("object-limit", elementAt(document, index).source, message);
  }
}
