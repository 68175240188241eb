import { BODY, DRIVE } from "../../bodies/fields.js";
import { HEADER } from "../../state/header.js";

const SIZE = BODY + DRIVE;

/** Where an object's body starts among a moment's numbers, and where its drive does. */
const bodyAt = (object: number): number => HEADER + object * BODY;
const driveAt = ({ length }: Float64Array, object: number): number =>
  HEADER + ((length - HEADER) / SIZE) * BODY + object * DRIVE;

function copyRun(from: Float64Array, to: Float64Array, at: number, length: number): void {
  for (let index = at; index < at + length; index++) to[index] = from[index];
}

function isSameRun(a: Float64Array, b: Float64Array, at: number, length: number): boolean {
  for (let index = at; index < at + length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Copies an object's body and drive from the numbers of one moment to those of another. */
export function copyBody(from: Float64Array, to: Float64Array, object: number): void {
  copyRun(from, to, bodyAt(object), BODY);
  copyRun(from, to, driveAt(to, object), DRIVE);
}

export const isSameBody = (a: Float64Array, b: Float64Array, object: number): boolean =>
  isSameRun(a, b, bodyAt(object), BODY) && isSameRun(a, b, driveAt(a, object), DRIVE);

/** The bodies of one moment: those of an earlier one, but for a few. */
export class Patch {
  /** The numbers of the earlier moment. Many patches share them, and nothing writes to them. */
  base: Float64Array = new Float64Array(0);
  count = 0;
  // Plain arrays, which are far quicker to make than typed ones, and grow by themselves.
  readonly objects: number[] = [];
  readonly #values: number[] = [];

  /** Adds an object as it is in these numbers. */
  add(numbers: Float64Array, object: number): void {
    const values = this.#values;
    const body = bodyAt(object);
    const drive = driveAt(numbers, object);
    let at = this.count * SIZE;
    for (let field = 0; field < BODY; field++) values[at++] = numbers[body + field];
    for (let field = 0; field < DRIVE; field++) values[at++] = numbers[drive + field];
    this.objects[this.count++] = object;
  }

  /** Writes its own objects over these numbers. */
  layOn(numbers: Float64Array): void {
    const values = this.#values;
    for (let index = 0, at = 0; index < this.count; index++) {
      const body = bodyAt(this.objects[index]);
      const drive = driveAt(numbers, this.objects[index]);
      for (let field = 0; field < BODY; field++) numbers[body + field] = values[at++];
      for (let field = 0; field < DRIVE; field++) numbers[drive + field] = values[at++];
    }
  }
}
