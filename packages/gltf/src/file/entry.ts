import type { ReadContext } from "@tagcade/model";
import { quote } from "./text.js";

/** Whether a value is a number that is still finite in 32 bits. */
export const isSound = (value: unknown): value is number =>
  typeof value === "number" && Number.isFinite(Math.fround(value));

/** One object of a file's JSON. Each member is checked as it is asked for, and a fault names its place. */
export class Entry {
  readonly #members: Readonly<Record<string, unknown>>;
  readonly #lists = new Map<string, Entry[]>();

  constructor(
    value: unknown,
    readonly context: ReadContext,
    /** Such as `accessor 3`. */
    readonly place = "the file",
    /** Where it is in its list. */
    readonly index = 0,
  ) {
    if (typeof value !== "object" || !value || Array.isArray(value)) this.fail("is not a JSON object");
    this.#members = value as Record<string, unknown>;
  }

  fail(message: string): never {
    return this.context.fail(`${this.place} ${message}`);
  }

  has(key: string): boolean {
    return this.#members[key] != null;
  }

  /** With no `fallback`, the member must be there. */
  #get<Value>(key: string, what: string, fits: (value: unknown) => boolean, fallback?: Value): Value {
    if (!this.has(key)) return fallback ?? this.fail(`has no "${key}"`);
    return fits(this.#members[key]) ? (this.#members[key] as Value) : this.fail(`needs ${what} as its "${key}"`);
  }

  #array<Item>(key: string, what: string, fits: (item: unknown) => boolean): Item[] {
    return this.#get<Item[]>(key, `a list of ${what}`, (value) => Array.isArray(value) && value.every(fits), []);
  }

  flag(key: string): boolean {
    return this.#members[key] === true;
  }

  text(key: string, fallback?: string): string {
    return this.#get(key, "text", (value) => typeof value === "string", fallback);
  }

  texts(key: string): string[] {
    return this.#array(key, "names", (item) => typeof item === "string");
  }

  /** What a table has for the member's value. */
  choice<Value>(key: string, table: Readonly<Record<string, Value>>, fallback?: string | number): Value {
    const name = String(this.#get(key, "a name or a number", (value) => typeof value !== "object", fallback));
    return Object.hasOwn(table, name) ? table[name] : this.fail(`has an unknown "${key}", ${quote(name)}`);
  }

  number(key: string, fallback?: number): number {
    return this.#get(key, "a finite number", isSound, fallback);
  }

  whole(key: string, fallback?: number): number {
    return this.#get(key, "a whole number", (value) => Number.isSafeInteger(value) && Number(value) >= 0, fallback);
  }

  /** As many as `fallback` has, or any number if there is none. */
  numbers(key: string, fallback?: readonly number[]): readonly number[] {
    if (!this.has(key)) return fallback ?? [];
    const found = this.#array<number>(key, "finite numbers", isSound);
    return fallback && found.length !== fallback.length
      ? this.fail(`needs ${fallback.length} numbers as its "${key}"`)
      : found;
  }

  /** A member that is an object. One that is absent is empty. */
  part(key: string): Entry {
    return new Entry(this.#members[key] ?? {}, this.context, `"${key}" of ${this.place}`);
  }

  /** A list of objects, each of which is a `noun`. It gives the same entries each time. */
  list(key: string, noun: string): Entry[] {
    const within = this.place === "the file" ? "" : ` of ${this.place}`;
    const entries =
      this.#lists.get(key) ??
      this.#array(key, "objects", () => true).map((item, index) => {
        if (index >= this.context.limits.nodes) this.fail(`has more than ${index} ${key}`);
        const { name } = Object(item);
        const named = name && typeof name === "string" ? ` (${quote(name)})` : "";
        return new Entry(item, this.context, `${noun} ${index}${named}${within}`, index);
      });
    this.#lists.set(key, entries);
    return entries;
  }

  #pick<Item>(key: string, index: number, items: readonly Item[]): Item {
    return items[index] ?? this.fail(`has ${index} as its "${key}", but there is no such one`);
  }

  /** The item that a member is the index of. */
  link<Item>(key: string, items: readonly Item[]): Item {
    return this.#pick(key, this.whole(key), items);
  }

  links<Item>(key: string, items: readonly Item[]): Item[] {
    return this.#array<number>(key, "whole numbers", Number.isInteger).map((index) => this.#pick(key, index, items));
  }
}
