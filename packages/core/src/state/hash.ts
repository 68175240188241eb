/** A 64-bit hash of 32-bit words, the same on every engine. It tells states apart; it is no defence against forgery. */
export class Hasher {
  #low = 0x243f6a88;
  #high = 0x13198a2e;

  word(word: number): this {
    const low = Math.imul(this.#low ^ word, 0x9e3779b1);
    const high = Math.imul(this.#high + word, 0x85ebca6b);
    this.#low = ((low << 13) | (low >>> 19)) ^ this.#high;
    this.#high = high ^ (high >>> 15);
    return this;
  }

  /** The length goes in too, so that no two lists of lists run together. */
  words(words: ArrayLike<number>): this {
    for (let at = 0; at < words.length; at++) this.word(words[at]);
    return this.word(words.length);
  }

  text(text: string): this {
    for (let at = 0; at < text.length; at++) this.word(text.charCodeAt(at));
    return this.word(text.length);
  }

  /** Sixteen hexadecimal digits. */
  finish(): string {
    this.word(0).word(0).word(0);
    return [this.#high, this.#low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  }
}

export const hashOf = (words: ArrayLike<number>): string => new Hasher().words(words).finish();

/** The bits of some numbers. Every host of JavaScript in use is little-endian. */
export const wordsOf = ({ buffer, byteOffset, length }: Float64Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length * 2);

/** One word that stands for a name. */
export const wordFor = (name: string): number => Number.parseInt(new Hasher().text(name).finish().slice(8), 16) | 0;
