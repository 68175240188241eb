import type { Game, Snapshot } from "@tagcade/core";
import type { Trail } from "./trail.js";

/** Bytes of a snapshot beyond its arrays. */
const OVERHEAD = 1024;
/** More than this many are slower to allocate than to do without. */
const MOST = 16_384;

/** In memory, on the high side. Its JSON is no guide, since that leaves out all that has not changed. */
export function bytesOf(snapshot: Snapshot): number {
  let bytes = OVERHEAD;
  for (const field of Object.values(snapshot)) {
    if (ArrayBuffer.isView(field)) bytes += field.byteLength;
    else if (Array.isArray(field)) bytes += 8 * JSON.stringify(field).length;
  }
  return bytes;
}

/** A fixed number of snapshots, which pass from moments that have not been gone back to lately to new ones. */
export class Snapshots {
  readonly #game: Game;
  readonly #holders: Trail[] = [];
  readonly #capacity: number;
  #hand = 0;

  constructor(game: Game, bytes: number) {
    this.#game = game;
    this.#capacity = Math.min(MOST, Math.floor(bytes / bytesOf(game.snapshot())));
  }

  /** Takes every snapshot away, and is then as good as new. */
  clear(): void {
    for (const holder of this.#holders.splice(0)) holder.snapshot = undefined;
    this.#hand = 0;
  }

  /** The game must stand at the end of `trail`. */
  save(trail: Trail): void {
    if (trail.snapshot || this.#capacity === 0) return;
    const holders = this.#holders;
    if (holders.length < this.#capacity) {
      trail.snapshot = this.#game.snapshot();
      holders.push(trail);
      return;
    }
    for (; ; holders[this.#hand].used = false) {
      this.#hand = (this.#hand + 1) % holders.length;
      if (!holders[this.#hand].used) break;
    }
    const loser = holders[this.#hand];
    trail.snapshot = this.#game.snapshot(loser.snapshot);
    loser.snapshot = undefined;
    holders[this.#hand] = trail;
  }
}
