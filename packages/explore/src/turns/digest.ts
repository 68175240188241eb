import { mix } from "../playing/random.js";

const bits = new DataView(new ArrayBuffer(8));

/** Folds numbers into one of 52 bits, so that millions of positions seldom share one. */
export class Digest {
  #low = 1;
  #high = 2;

  add(number: number): this {
    bits.setFloat64(0, number);
    const [first, second] = [bits.getInt32(0), bits.getInt32(4)];
    this.#low = mix(mix(this.#low, first), second);
    this.#high = mix(mix(this.#high, second), first ^ (this.#low >>> 13));
    return this;
  }

  get value(): number {
    return (this.#high >>> 12) * 2 ** 32 + (mix(this.#low, this.#low >>> 16) >>> 0);
  }
}
