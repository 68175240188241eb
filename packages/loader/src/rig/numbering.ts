import { indexPaths, type Part } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";

/** Numbers, in file order, the parts that have one name under one named part. */
export function numberParts(parts: readonly (Part & { number?: number })[], report: Report): void {
  /** For each part, itself if it has a name, or else the nearest above it that has, or the root. */
  const anchors = new Int32Array(parts.length);
  const latest = new Map<string, { number?: number }>();
  parts.forEach((part, index) => {
    const above = anchors[part.parent] ?? 0;
    anchors[index] = part.name === undefined ? above : index;
    if (part.name === undefined) return;
    const key = `${above} ${part.name}`;
    const earlier = latest.get(key);
    if (earlier) {
      earlier.number ??= 1;
      part.number = earlier.number + 1;
    }
    latest.set(key, part);
  });
  if (parts.some(({ name }) => name?.includes("."))) checkDots(parts, report);
}

/** A name with a dot can spell another part's path, as `arm.1` does beside two arms. No number would part them. */
function checkDots(parts: readonly Part[], report: Report): void {
  const paths = indexPaths(parts);
  parts.forEach(({ name, source }, index) => {
    if (name === undefined) return;
    const path = paths.of(index);
    if (paths.find(path)[0] !== index)
      report.add(
        "duplicate-name",
        source,
        `two parts have the path ${quote(path)}; rename the one with a dot in its name`,
      );
  });
}
