// Sections of numbers.

import { type Hasher, wordFor, wordsOf } from "./hash.js";
import { entriesIn, finderOf, objectOf, type Section, unreadable } from "./section.js";

/** A name for each slot of a record. One with no name is neither stored nor hashed. */
export type FieldNames = readonly (string | undefined)[];

/** What a record belongs to: an object, a state or a joint. */
export interface Owner {
  readonly name: string;
}

/** The record of one owner. */
export interface Row {
  readonly owner: number;
  readonly at: number;
  readonly fields: FieldNames;
}

type Where = "numbers" | "slots";

function writeRow(now: Float64Array, start: Float64Array, at: number, fields: FieldNames): object | undefined {
  const changed: [string, number][] = [];
  fields.forEach((name, field) => {
    if (name !== undefined && now[at + field] !== start[at + field]) changed.push([name, now[at + field]]);
  });
  return objectOf(changed);
}

function createRowReader(
  section: string,
): (stored: unknown, into: Float64Array, at: number, fields: FieldNames) => void {
  const finders = new Map<FieldNames, (name: string) => number>();
  return (stored, into, at, fields) => {
    const find = finders.get(fields) ?? finderOf(section, fields);
    finders.set(fields, find);
    for (const [name, value] of entriesIn(section, stored)) {
      if (!Number.isFinite(value)) throw unreadable(section, `has a "${name}" that is not a number`);
      into[at + find(name)] = Number(value) + 0;
    }
  };
}

/** Hashes each number under the names of its section and field, in the order of those names. */
function createRowHasher(section: string): (words: Int32Array, row: Row, hasher: Hasher) => void {
  /** Pairs of a field's place and the word that stands for its name. */
  const orders = new Map<FieldNames, number[]>();
  const orderOf = (fields: FieldNames): number[] =>
    fields
      .flatMap((name, field) => (name === undefined ? [] : [{ name, field }]))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap(({ name, field }) => [field, wordFor(`${section} ${name}`)]);
  return (words, { owner, at, fields }, hasher) => {
    let order = orders.get(fields);
    if (!order) {
      order = orderOf(fields);
      orders.set(fields, order);
    }
    for (let next = 0; next < order.length; next += 2) {
      const low = words[2 * (at + order[next])];
      const high = words[2 * (at + order[next]) + 1];
      if (low | high)
        hasher
          .word(order[next + 1] + owner)
          .word(low)
          .word(high);
    }
  };
}

/** One record, stored as `{ field: number }`. */
export function recordSection(name: string, where: Where, at: number, fields: FieldNames): Section {
  const hashRow = createRowHasher(name);
  return {
    name,
    write: (now, start) => writeRow(now[where], start[where], at, fields),
    read: (stored, into) => createRowReader(name)(stored, into[where], at, fields),
    hash: (now, hasher) => hashRow(wordsOf(now[where]), { owner: 0, at, fields }, hasher),
  };
}

/** Records of some owners, stored as `{ owner: { field: number } }`. */
export function tableSection(
  name: string,
  where: Where,
  owners: readonly Owner[],
  forEachRow: (visit: (row: Row) => void) => void,
): Section {
  const hashRow = createRowHasher(name);
  return {
    name,
    write(now, start) {
      const changed: [string, object][] = [];
      forEachRow(({ owner, at, fields }) => {
        const values = writeRow(now[where], start[where], at, fields);
        if (values) changed.push([owners[owner].name, values]);
      });
      return objectOf(changed);
    },
    read(stored, into) {
      const left = new Map(entriesIn(name, stored));
      const readRow = createRowReader(name);
      forEachRow(({ owner, at, fields }) => {
        const values = left.get(owners[owner].name);
        if (left.delete(owners[owner].name)) readRow(values, into[where], at, fields);
      });
      for (const owner of left.keys()) throw unreadable(name, `names "${owner}", which has nothing there`);
    },
    hash(now, hasher) {
      const words = wordsOf(now[where]);
      forEachRow((row) => hashRow(words, row, hasher));
    },
  };
}
