// All the numbers of a game's state, without knowing what any of them means.

import type { Game, Snapshot } from "@tagcade/core";
import { Digest } from "./digest.js";

const arraysOf = (snapshot: Snapshot): Float64Array[] =>
  Object.values(snapshot).filter((field) => field instanceof Float64Array);

/** Reads the cells of a game, and tells which have changed from one reading to the next. */
export class Cells {
  /** As last read. */
  now: Float64Array;
  #before: Float64Array;
  /** 1 for each cell that changes by itself. */
  readonly #clocks: Uint8Array;
  readonly #game: Game;
  readonly #snapshot: Snapshot;
  readonly #arrays: readonly Float64Array[];

  constructor(game: Game) {
    this.#game = game;
    this.#snapshot = game.snapshot();
    this.#arrays = arraysOf(this.#snapshot);
    const count = this.#arrays.reduce((sum, { length }) => sum + length, 0);
    this.now = new Float64Array(count);
    this.#before = new Float64Array(count);
    this.#clocks = new Uint8Array(count);
  }

  read(): Float64Array {
    [this.now, this.#before] = [this.#before, this.now];
    this.#game.snapshot(this.#snapshot);
    let at = 0;
    for (const array of this.#arrays) {
      this.now.set(array, at);
      at += array.length;
    }
    return this.now;
  }

  isClock(cell: number): boolean {
    return this.#clocks[cell] === 1;
  }

  /** Whether the last two readings differ, clocks aside. */
  get hasChanged(): boolean {
    const [now, before, clocks] = [this.now, this.#before, this.#clocks];
    for (let at = 0; at < now.length; at++) if (now[at] !== before[at] && clocks[at] === 0) return true;
    return false;
  }

  /** Takes all that differs between the last two readings for clocks. */
  markClocks(): void {
    const [now, before] = [this.now, this.#before];
    for (let at = 0; at < now.length; at++) if (now[at] !== before[at]) this.#clocks[at] = 1;
  }

  /** Stands for some cells of the last reading or, with none given, for all but the clocks. */
  digest(start: number, some?: readonly number[]): number {
    const [now, clocks] = [this.now, this.#clocks];
    const digest = new Digest().add(start);
    if (some) for (const at of some) digest.add(now[at]);
    else for (let at = 0; at < now.length; at++) if (now[at] !== 0 && clocks[at] === 0) digest.add(at).add(now[at]);
    return digest.value;
  }
}
