import type { ReadContext } from "@tagcade/model";

/** A part of a file in the shape of Tiled's JSON. One that came from XML has texts for its numbers and flags. */
export type Fields = Readonly<Record<string, unknown>>;

/** The file that a part is in. */
export interface Origin {
  readonly context: ReadContext;
  readonly file: string;
  /** Whether it was written before properties had types, so that any of them may be a number. */
  readonly isUntyped: boolean;
}

/** Tiled keeps its whole numbers in 32 bits. */
export const LARGEST = 2 ** 31 - 1;
const MOST_QUOTED = 60;
const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** NaN unless it is a number, or the text of one. */
export function numberOf(value: unknown): number {
  if (typeof value === "number") return value;
  return typeof value === "string" && DECIMAL.test(value.trim()) ? Number(value) : Number.NaN;
}

/** A value of the file's, short and on one line. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > MOST_QUOTED ? `${value.slice(0, MOST_QUOTED)}…` : value);
}

export const figure = (count: number): string => count.toLocaleString("en-US");

/** Fields that are checked as they are asked for, and whose faults say where they are. */
export class Part {
  constructor(
    readonly fields: Fields,
    readonly origin: Origin,
    private readonly place = "",
  ) {}

  /** The same, with more said of its place. */
  at(place: string): Part {
    return new Part(this.fields, this.origin, this.place ? `${this.place}, ${place}` : place);
  }

  /** Other fields, at the same place. */
  with(fields: Fields): Part {
    return new Part(fields, this.origin, this.place);
  }

  fail(message: string, code?: string): never {
    return this.origin.context.fail(this.placed(message), { file: this.origin.file, ...(code && { code }) });
  }

  warn(message: string): void {
    this.origin.context.warn(this.placed(message), { file: this.origin.file });
  }

  /** Waits for a file that it names. The loader's error says only which file asked, so the place is added. */
  async naming<Found>(finding: Promise<Found>): Promise<Found> {
    try {
      return await finding;
    } catch (error) {
      // What the loader throws has a message, but is no `Error`.
      if (this.place && isFields(error) && typeof error.message === "string")
        Object.assign(error, { message: `${error.message} (named by ${this.place})` });
      throw error;
    }
  }

  has(name: string): boolean {
    return (this.fields[name] ?? "") !== "";
  }

  text(name: string): string {
    const value = this.fields[name] ?? "";
    return typeof value === "object" ? this.refuse(name, "a text") : String(value);
  }

  /** With no `otherwise`, it must be there. */
  number(name: string, otherwise?: number): number {
    if (!this.has(name)) return otherwise ?? this.fail(`its ${name} is missing`);
    const value = numberOf(this.fields[name]);
    return Math.abs(value) <= LARGEST ? value + 0 : this.refuse(name, `a number within ${figure(LARGEST)} of 0`);
  }

  whole(name: string, least: number, otherwise?: number): number {
    const value = this.number(name, otherwise);
    if (Number.isInteger(value) && value >= least) return value;
    return this.refuse(name, least > -LARGEST ? `a whole number, ${least} or more` : "a whole number");
  }

  flag(name: string, otherwise = false): boolean {
    if (!this.has(name)) return otherwise;
    const word = this.text(name).trim().toLowerCase();
    if (word === "true" || word === "1") return true;
    return word === "false" || word === "0" ? false : this.refuse(name, "true, false, 1 or 0");
  }

  /** One of some words, and by default the first. */
  word<Word extends string>(name: string, words: readonly [Word, ...Word[]]): Word {
    if (!this.has(name)) return words[0];
    const written = this.text(name);
    return words.find((word) => word === written) ?? this.refuse(name, `one of ${words.join(", ")}`);
  }

  /** The same, where Tiled takes a word that it does not know for the default. */
  setting<Word extends string>(name: string, words: readonly [Word, ...Word[]]): Word {
    const written = this.text(name);
    const known = words.find((word) => word === written);
    if (written && !known) this.warn(`its ${name} ${quote(written)} is not known, and is taken as ${words[0]}`);
    return known ?? words[0];
  }

  /** One that is missing has no fields. */
  part(name: string): Part {
    const value = this.fields[name] ?? {};
    return isFields(value) ? this.with(value) : this.refuse(name, "an object");
  }

  parts(name: string): Part[] {
    const value = this.fields[name] ?? [];
    if (Array.isArray(value) && value.every(isFields)) return value.map((fields) => this.with(fields));
    return this.fail(`its ${name} must be a list of objects`);
  }

  private refuse(name: string, wanted: string): never {
    return this.fail(`its ${name} must be ${wanted}, and is ${quote(this.fields[name])}`);
  }

  private placed(message: string): string {
    return this.place ? `${this.place}: ${message}` : message;
  }
}
