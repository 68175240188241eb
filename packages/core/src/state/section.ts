import { damaged, type FormatError } from "../errors/errors.js";
import type { Hasher } from "./hash.js";
import type { Moment } from "./moment.js";

/** One named part of the state. It alone knows where that lies in memory, so stored snapshots and hashes do not. */
export interface Section {
  readonly name: string;
  /** What has changed since the start, as JSON data, or `undefined` if nothing has. */
  write(now: Moment, start: Moment): unknown;
  /** Makes the changes that `write` gave to a copy of the start. What makes no sense is a `FormatError`. */
  read(stored: unknown, into: Moment): void;
  /** Adds what it holds. That is nothing where it is zero or empty, so a field that is not in use changes no hash. */
  hash(now: Moment, hasher: Hasher): void;
}

export const unreadable = (section: string, why: string): FormatError => damaged("snapshot", `"${section}" ${why}`);

/** Makes a section that has been added refuse what `check` throws at, once it has been read. */
export function checkWhenRead(sections: Section[], name: string, check: (moment: Moment) => void): void {
  const at = sections.findIndex((section) => section.name === name);
  const plain = sections[at];
  sections[at] = {
    ...plain,
    read(stored, into) {
      plain.read(stored, into);
      check(into);
    },
  };
}

/** The entries of an object in a stored section. */
export function entriesIn(section: string, stored: unknown): [string, unknown][] {
  if (typeof stored === "object" && stored !== null && !Array.isArray(stored)) return Object.entries(stored);
  throw unreadable(section, "holds something that is not an object");
}

/** An object of these entries, or nothing for none. */
export const objectOf = (entries: readonly [string, unknown][]): object | undefined =>
  entries.length === 0 ? undefined : Object.fromEntries(entries);

/** Finds what a stored section names among these. */
export function finderOf(section: string, names: readonly (string | undefined)[]): (name: unknown) => number {
  const indexes = new Map<unknown, number>(names.map((name, index) => [name, index]));
  return (name) => {
    const index = name === undefined ? undefined : indexes.get(name);
    if (index === undefined) throw unreadable(section, `names "${name}", which is not there`);
    return index;
  };
}
