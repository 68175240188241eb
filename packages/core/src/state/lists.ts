// Sections whose size changes.

import { cloneJson, type Moment } from "./moment.js";
import { entriesIn, objectOf, type Section, unreadable } from "./section.js";

/** How a list of numbers is stored. */
export interface ListForm {
  /** Its items, with names in place of indexes. */
  write(list: readonly number[]): unknown[];
  /** The reverse. It may also bring what follows from the list into line, in a moment that is otherwise as it started. */
  read(items: readonly unknown[], into: Moment): number[];
  /** Set for a list that is stored, and is no part of the hash. */
  readonly isUnhashed?: boolean;
}

export function listSection(name: string, index: number, form: ListForm): Section {
  return {
    name,
    write: (now, start) =>
      `${now.lists[index]}` === `${start.lists[index]}` ? undefined : form.write(now.lists[index]),
    read(stored, into) {
      if (!Array.isArray(stored)) throw unreadable(name, "is not a list");
      into.lists[index] = form.read(stored, into);
    },
    hash({ lists }, hasher) {
      if (lists[index].length > 0 && !form.isUnhashed) hasher.text(name).text(JSON.stringify(form.write(lists[index])));
    },
  };
}

/** JSON data, stored as `{ key: data }`. `places` tells where each key's is among a moment's documents. */
export function documentSection(name: string, places: ReadonlyMap<string, number>): Section {
  return {
    name,
    write: (now, start) =>
      objectOf(
        [...places]
          .filter(([, at]) => JSON.stringify(now.documents[at]) !== JSON.stringify(start.documents[at]))
          .map(([key, at]) => [key, cloneJson(now.documents[at])]),
      ),
    read(stored, into) {
      for (const [key, data] of entriesIn(name, stored)) {
        const at = places.get(key);
        if (at === undefined) throw unreadable(name, `names "${key}", which is not there`);
        into.documents[at] = cloneJson(data ?? null);
      }
    },
    hash({ documents }, hasher) {
      for (const key of [...places.keys()].sort())
        hasher
          .text(name)
          .text(key)
          .text(JSON.stringify(documents[places.get(key) ?? 0]));
    },
  };
}
