/** Objects taken lowest first, each once. One that is added behind the last one taken waits for no turn: it is dropped. */
export class IndexQueue {
  readonly #bits: Int32Array;
  #first = 0x7fffffff;
  #last = -1;
  #taken = -1;

  constructor(objectCount: number) {
    this.#bits = new Int32Array((objectCount + 31) >> 5);
  }

  add(object: number): void {
    if (object <= this.#taken) return;
    const word = object >> 5;
    this.#bits[word] |= 1 << object;
    if (word < this.#first) this.#first = word;
    if (word > this.#last) this.#last = word;
  }

  /** The next object, or -1, after which the queue starts afresh. */
  take(): number {
    for (; this.#first <= this.#last; this.#first++) {
      const bits = this.#bits[this.#first];
      if (bits === 0) continue;
      this.#bits[this.#first] = bits & (bits - 1);
      this.#taken = this.#first * 32 + 31 - Math.clz32(bits & -bits);
      return this.#taken;
    }
    this.#first = 0x7fffffff;
    this.#last = this.#taken = -1;
    return -1;
  }
}
