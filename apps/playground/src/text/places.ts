import type { Source } from "@tagcade/loader";

/** The offset of a line and column, which count from 1. */
export function offsetOf(text: string, { line, column }: Source): number {
  let start = 0;
  for (let left = line - 1; left > 0; left--) {
    start = text.indexOf("\n", start) + 1;
    if (start === 0) return text.length;
  }
  return Math.min(text.length, start + column - 1);
}

export function placeOf(text: string, offset: number): Omit<Source, "file"> {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Where an offset of `before` stands in `after`, taking all that differs between them as one edit. */
export function followEdit(before: string, after: string, offset: number): number {
  return after.endsWith(before.slice(offset)) ? offset + after.length - before.length : Math.min(offset, after.length);
}
