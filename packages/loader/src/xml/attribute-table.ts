import type { Source } from "@tagcade/model";

export type Attributes = Readonly<Record<string, string>>;

/** The attributes of a file in the order in which they are written, as a row of numbers each. */
export class AttributeTable {
  count = 0;
  readonly #written: string;
  readonly #spellings: readonly string[];
  /** Each value that is not simply what its file holds, as where it has an entity in it. */
  readonly #values = new Map<number, string>();
  #numbers = new Int32Array(64 * ROW);

  constructor(written: string, spellings: readonly string[]) {
    this.#written = written;
    this.#spellings = spellings;
  }

  /** `spelling` is the index of its name, `at` where that stands, and `end` the offset at which its value ends. */
  add(spelling: number, at: Source, value: string, end: number): void {
    const row = ROW * this.count;
    if (row === this.#numbers.length) {
      const grown = new Int32Array(2 * row);
      grown.set(this.#numbers);
      this.#numbers = grown;
    }
    const numbers = this.#numbers;
    const isPlain = this.#written.endsWith(value, end);
    if (!isPlain) this.#values.set(this.count, value);
    numbers[row + NAME] = spelling;
    numbers[row + LINE] = at.line;
    numbers[row + COLUMN] = at.column;
    numbers[row + START] = isPlain ? end - value.length : -1;
    numbers[row + END] = end;
    this.count++;
  }

  nameAt(index: number): string {
    return this.#spellings[this.#numbers[ROW * index + NAME] ?? 0] ?? "";
  }

  placeAt(index: number, file: string): Source {
    return { file, line: this.#numbers[ROW * index + LINE] ?? 1, column: this.#numbers[ROW * index + COLUMN] ?? 1 };
  }

  /** Those from `first` up to, but not including, `end`. Undefined if there are none. */
  between(first: number, end: number): Attributes | undefined {
    if (first === end) return undefined;
    const attributes: Record<string, string> = Object.create(NO_MEMBERS);
    for (let index = first; index < end; index++) {
      const start = this.#numbers[ROW * index + START] ?? 0;
      attributes[this.nameAt(index)] =
        start < 0 ? (this.#values.get(index) ?? "") : this.#written.slice(start, this.#numbers[ROW * index + END]);
    }
    return attributes;
  }
}

const NAME = 0;
const LINE = 1;
const COLUMN = 2;
/** Where its value starts and ends in the file. It starts at -1 if it is among the other values. */
const START = 3;
const END = 4;
const ROW = 5;

/** A prototype with no `constructor` or `__proto__` for an attribute to meet. Unlike null, it keeps objects fast. */
const NO_MEMBERS: object = Object.create(null);
