import type { Diagnostic } from "@tagcade/model";
import type { Fault } from "./fault.js";

/** Gives each fault its line and column, in file order. */
export function place(faults: readonly Fault[], text: string, file: string): Diagnostic[] {
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf("\n");
  return faults
    .toSorted((a, b) => a.offset - b.offset)
    .map(({ code, message, offset }) => {
      for (; lineEnd >= 0 && lineEnd < offset; line++) {
        lineStart = lineEnd + 1;
        lineEnd = text.indexOf("\n", lineStart);
      }
      return { severity: "error", code, message, file, line, column: offset - lineStart + 1 };
    });
}

/** The offset of a line and column, both from 1, kept within that line. */
export function offsetOf(text: string, line: number, column: number): number {
  let start = 0;
  let end = text.indexOf("\n");
  for (let passed = 1; passed < line && end >= 0; passed++) {
    start = end + 1;
    end = text.indexOf("\n", start);
  }
  return Math.min(start + Math.max(0, column - 1), end < 0 ? text.length : end);
}

/** The offset of an attribute of the well-formed tag that starts at `tag`, or else that of the tag. */
export function offsetOfAttribute(text: string, tag: number, name: string): number {
  const attribute = /((?:<[^\s>]+)?\s+)([^\s=>]+)\s*=\s*(?:"[^"]*"|'[^']*')/y;
  attribute.lastIndex = tag;
  for (let found = attribute.exec(text); found; found = attribute.exec(text)) {
    if (found[2] === name) return found.index + (found[1]?.length ?? 0);
  }
  return tag;
}
