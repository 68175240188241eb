/** Objects that come out from the least key to the greatest, and in the order of the file where keys tie. It is a heap. */
export class Ranking {
  length = 0;
  readonly #objects: Int32Array;
  /** By object. */
  readonly #keys: Float64Array;

  constructor(objectCount: number) {
    this.#objects = new Int32Array(objectCount);
    this.#keys = new Float64Array(objectCount);
  }

  add(object: number, key: number): void {
    const objects = this.#objects;
    this.#keys[object] = key;
    let at = this.length++;
    for (; at > 0 && this.#isBefore(object, objects[(at - 1) >> 1]); at = (at - 1) >> 1)
      objects[at] = objects[(at - 1) >> 1];
    objects[at] = object;
  }

  take(): number {
    const objects = this.#objects;
    const first = objects[0];
    const last = objects[--this.length];
    let at = 0;
    for (let child = 1; child < this.length; child = 2 * at + 1) {
      if (child + 1 < this.length && this.#isBefore(objects[child + 1], objects[child])) child++;
      if (!this.#isBefore(objects[child], last)) break;
      objects[at] = objects[child];
      at = child;
    }
    objects[at] = last;
    return first;
  }

  #isBefore(a: number, b: number): boolean {
    const keys = this.#keys;
    return keys[a] < keys[b] || (keys[a] === keys[b] && a < b);
  }
}
