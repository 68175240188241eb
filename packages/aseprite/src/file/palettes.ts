import type { Cursor } from "./cursor.js";

/** A pixel's index is a byte, so no later colour can show. */
const MOST = 256;
const HAS_NAME = 1;

/** The colours as chunks change them, frame after frame. */
export class Palette {
  readonly #colours = new Uint8Array(4 * MOST).map((_, at) => (at % 4 === 3 ? 255 : 0));
  #size: number;
  #hasNewChunk = false;
  #copy: Uint8Array | undefined;

  constructor(size: number) {
    this.#size = size;
  }

  /** Frames share one copy until the next change. */
  current(): Uint8Array {
    this.#copy ??= this.#colours.slice(0, 4 * this.#size);
    return this.#copy;
  }

  read(cursor: Cursor): void {
    const [size, first, last] = [cursor.dword(), cursor.dword(), cursor.dword()];
    cursor.skip(8);
    this.#hasNewChunk = true;
    this.#copy = undefined;
    this.#size = size || this.#size;
    for (let index = first; index <= last; index++) {
      const flags = cursor.word();
      this.#set(index, cursor.byte(), cursor.byte(), cursor.byte(), cursor.byte());
      if (flags & HAS_NAME) cursor.skip(cursor.word());
    }
  }

  /** Either of the old chunks, whose channels have 6 or 8 bits. They count only until there is a new one. */
  readOld(cursor: Cursor, bits: 6 | 8): void {
    if (this.#hasNewChunk) return;
    this.#copy = undefined;
    const channel = (): number => {
      const value = cursor.byte();
      return bits === 8 ? value : (value << 2) | (value >> 4);
    };
    let first = 0;
    for (let packets = cursor.word(); packets > 0; packets--) {
      // Aseprite skips from the start of the last packet, not from its end.
      first += cursor.byte();
      const end = first + (cursor.byte() || MOST);
      for (let index = first; index < end; index++) this.#set(index, channel(), channel(), channel(), 255);
      this.#size = Math.max(this.#size, end);
    }
  }

  #set(index: number, red: number, green: number, blue: number, alpha: number): void {
    if (index < MOST) this.#colours.set([red, green, blue, alpha], 4 * index);
  }
}
