import type { Game } from "@tagcade/core";
import type { Controls } from "../analysis/controls.js";
import { type Aims, aim } from "./aim.js";
import { oneOf, type Random } from "./random.js";
import type { Move } from "./trail.js";

/** What can be done in one state. */
export interface Choices extends Controls {
  /** Absent if the game does not read the pointer. */
  readonly aims: Aims | undefined;
}

/** The most frames in a move, and the chance of a tap with it. */
const TEMPOS = [4, 12, 12, 24, 24, 48];
const EAGERNESS = [0.15, 0.5, 0.9];
const WAIT: Move = { keys: [], pointer: undefined, frames: 30 };

/** Makes up moves. It keeps to one manner for a run of them, since a mix of all manners only jitters on the spot. */
export class MoveMaker {
  readonly #game: Game;
  readonly #random: Random;
  #tempo = 0;
  #eagerness = 0;

  constructor(game: Game, random: Random) {
    this.#game = game;
    this.#random = random;
  }

  changeManner(): void {
    this.#tempo = oneOf(this.#random, TEMPOS);
    this.#eagerness = oneOf(this.#random, EAGERNESS);
  }

  next({ holds, taps, aims }: Choices, last: Move): Move {
    if (holds.length + taps.length === 0 && !aims) return WAIT;
    const random = this.#random;
    const keys = random() < 0.4 ? last.keys.filter((key) => holds.includes(key)) : this.#some(holds, 0.8);
    keys.push(...this.#some(taps, this.#eagerness));
    const pointer = aims && random() < 0.6 ? aim(this.#game, random, aims) : undefined;
    return { keys, pointer, frames: 1 + Math.floor(random() * this.#tempo) };
  }

  /** One key, by that chance, and sometimes more. */
  #some(keys: readonly string[], chance: number): string[] {
    const chosen: string[] = [];
    for (let odds = chance; chosen.length < keys.length && this.#random() < odds; odds *= 0.5) {
      const key = oneOf(this.#random, keys);
      if (!chosen.includes(key)) chosen.push(key);
    }
    return chosen;
  }
}
