import type { Report } from "../diagnostics/report.js";
import { figure } from "../diagnostics/wording.js";
import { type Document, elementAt } from "../xml/element.js";

/** Each `<object>` and `<member>` is at least one object, so too many of them can be refused before any is built. */
export function checkHeadCount(document: Document, limit: number, report: Report): void {
  let count = 0;
  const excess = document.tags.findIndex((tag) => (tag === "member" || tag === "object") && ++count > limit);
  if (excess === -1) return;
  const message = `with this one the game has more objects than the limit of ${figure(limit)}`;
  report.stop("object-limit", elementAt(document, excess).source, message);
}
