import { FRAME, HEADER, RANDOM, SEED } from "./header.js";
import { documentSection, type ListForm, listSection } from "./lists.js";
import { cloneJson, type Moment } from "./moment.js";
import { nextRandom, seedRandom } from "./random.js";
import type { Section } from "./section.js";
import { type FieldNames, type Owner, type Row, recordSection, tableSection } from "./tables.js";

const HEADER_FIELDS = ["frame", "seed", "random1", "random2", "random3", "random4", "pointerX", "pointerY"];

/** The live moment. Each part of a game asks it for room while the game is set up, and gives what it keeps a name. */
export class State implements Moment {
  readonly numbers: Float64Array;
  readonly header: Float64Array;
  /** Empty until `seal`. */
  slots: Float64Array = new Float64Array(0);
  readonly lists: number[][] = [];
  readonly documents: unknown[] = [];
  /** By name, once it is sealed. */
  readonly sections: Section[] = [];
  #reserved = 0;

  /** `size` is how many numbers follow the header. */
  constructor(size: number) {
    this.numbers = new Float64Array(HEADER + size);
    this.header = this.numbers.subarray(0, HEADER);
    this.sections.push(recordSection("clock", "numbers", 0, HEADER_FIELDS));
  }

  get frame(): number {
    return this.header[FRAME];
  }

  get seed(): number {
    return this.header[SEED];
  }

  /** A seeded number from 0 up to 1. */
  readonly random = (): number => nextRandom(this.header, RANDOM);

  /** Makes the header that of frame 0. */
  startHeader(seed: number): void {
    this.header.fill(0);
    this.header[SEED] = seed;
    seedRandom(this.header, RANDOM, seed);
  }

  /** Slots that are neither stored nor hashed, since the seed fixes them. Gives where they start. */
  reserve(count: number): number {
    this.#reserved += count;
    return this.#reserved - count;
  }

  /** A slot for each field. Gives where they start. */
  addRecord(name: string, fields: FieldNames): number {
    const at = this.reserve(fields.length);
    this.sections.push(recordSection(name, "slots", at, fields));
    return at;
  }

  /** A record for each owner that has fields. Gives where each starts, or -1. Owners that are alike should share one list. */
  addTable<T extends Owner>(
    name: string,
    owners: readonly T[],
    fieldsOf: (owner: T) => FieldNames | undefined,
  ): Int32Array {
    const places = new Int32Array(owners.length).fill(-1);
    const rows: Row[] = [];
    owners.forEach((owner, index) => {
      const fields = fieldsOf(owner);
      if (!fields?.length) return;
      places[index] = this.reserve(fields.length);
      rows.push({ owner: index, at: places[index], fields });
    });
    this.sections.push(tableSection(name, "slots", owners, (visit) => rows.forEach((row) => void visit(row))));
    return places;
  }

  /** A list that grows and shrinks. */
  addList(name: string, form: ListForm): number[] {
    const list: number[] = [];
    this.sections.push(listSection(name, this.lists.push(list) - 1, form));
    return list;
  }

  /** Gives a function that keeps some JSON data under a key of its own, and tells where among `documents`. */
  addDocuments(name: string): (key: string, start: unknown) => number {
    const places = new Map<string, number>();
    this.sections.push(documentSection(name, places));
    return (key, start) => {
      places.set(key, this.documents.length);
      return this.documents.push(cloneJson(start)) - 1;
    };
  }

  /** Makes the slots. Nothing can be added after this but documents. */
  seal(): void {
    this.slots = new Float64Array(this.#reserved);
    this.sections.sort((a, b) => (a.name < b.name ? -1 : 1));
  }
}
