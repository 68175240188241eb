/** Objects in the order in which they were added, each once. It allocates nothing after it is made. */
export class IndexList {
  readonly items: Int32Array;
  /** 1 for each object in the list. */
  readonly #listed: Uint8Array;
  length = 0;

  constructor(objectCount: number) {
    this.items = new Int32Array(objectCount);
    this.#listed = new Uint8Array(objectCount);
  }

  add(object: number): void {
    if (this.#listed[object] === 1) return;
    this.#listed[object] = 1;
    this.items[this.length++] = object;
  }

  /** Takes out the last, or gives -1. */
  pop(): number {
    if (this.length === 0) return -1;
    const object = this.items[--this.length];
    this.#listed[object] = 0;
    return object;
  }

  clear(): void {
    for (let at = 0; at < this.length; at++) this.#listed[this.items[at]] = 0;
    this.length = 0;
  }
}
