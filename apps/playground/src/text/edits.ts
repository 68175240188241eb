import { type Project, withFiles } from "../project/project.js";
import { groupBy } from "./group-by.js";
import type { Span } from "./scan.js";
import type { Tag } from "./tags.js";

/** A change to one text. */
export interface Edit extends Span {
  readonly file: string;
  readonly insert: string;
}

const INDENT = "  ";

/** The edits must be of this text, and none may overlap another. */
export function edited(text: string, edits: readonly Edit[]): string {
  let last = 0;
  const parts = edits
    .toSorted((a, b) => a.from - b.from)
    .map(({ from, to, insert }) => {
      const kept = text.slice(last, from);
      last = to;
      return kept + insert;
    });
  return parts.join("") + text.slice(last);
}

/** A part that is included twice gives each of its edits twice, and they are made once. */
export function byFile(edits: readonly Edit[]): Map<string, Edit[]> {
  const distinct = new Map(edits.map((edit) => [`${edit.from} ${edit.to} ${edit.file}`, edit]));
  return groupBy(distinct.values(), ({ file }) => file);
}

export const withEdits = (project: Project, edits: readonly Edit[]): Project =>
  withFiles(
    project,
    [...byFile(edits)].map(([file, own]) => [file, edited(String(project.files.get(file)), own)]),
  );

/** The one edit that makes `before` into `after`, and leaves alone what they share at either end. */
export function difference(file: string, before: string, after: string): Edit {
  const shortest = Math.min(before.length, after.length);
  let [from, kept] = [0, 0];
  while (from < shortest && before[from] === after[from]) from++;
  while (from + kept < shortest && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { file, from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

/** The space that starts the line of an offset. */
export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset))?.[0] ?? "";

const indented = (lines: string, indent: string): string => `\n${lines}`.replace(/\n(?=.)/g, `\n${indent}`);

/** Adds lines at the end of an element. */
export function appending({ file, source, element }: Tag, lines: string): Edit {
  const indent = indentAt(source, element.from);
  const body = `${indented(lines, indent + INDENT)}\n${indent}`;
  const { closeFrom, openTo, tag } = element;
  if (closeFrom !== undefined)
    return { file, from: source.slice(0, closeFrom).trimEnd().length, to: closeFrom, insert: body };
  return { file, from: endOfAttributes(source, openTo), to: openTo, insert: `>${body}</${tag}>` };
}

/** Adds lines after an element. */
export function following({ file, source, element }: Tag, lines: string): Edit {
  return { file, from: element.to, to: element.to, insert: indented(lines, indentAt(source, element.from)) };
}

/** Adds attributes to a start tag. */
export function attributing({ file, source, element }: Tag, attributes: string): Edit {
  const at = endOfAttributes(source, element.openTo);
  return { file, from: at, to: at, insert: ` ${attributes}` };
}

function endOfAttributes(source: string, openTo: number): number {
  let end = openTo;
  while (/[\s/>]/.test(source[end - 1] ?? "")) end--;
  return end;
}
