import type { Game } from "@tagcade/core";
import type { Touch } from "../reading/leads.js";
import { type Read, readerOf } from "./gauge.js";

/** The live values of one object. */
export interface Body {
  readonly object: number;
  readonly inPlay: Read;
  readonly x: Read;
  readonly y: Read;
  readonly vx: Read;
  readonly vy: Read;
  readonly width: Read;
  readonly height: Read;
  readonly heading: Read;
}

export function bodyOf(game: Game, object: number): Body {
  const [inPlay, x, y, vx, vy, width, height, heading] = "inPlay x y vx vy width height heading"
    .split(" ")
    .map((name) => readerOf(game, object, name));
  return { object, inPlay, x, y, vx, vy, width, height, heading };
}

/** At most `most` items, evenly spread. */
export function spread<T>(items: readonly T[], most: number): T[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, index) => index % stride === 0);
}

/** Finds the nearest two boxes that should touch. */
export class Rangefinder {
  /** The object of the larger side that was nearest at the last measure, or -1. */
  nearest = -1;
  readonly #sides: readonly (readonly [readonly Body[], readonly Body[]])[];

  constructor(game: Game, touches: readonly Touch[]) {
    const bodies = (objects: readonly number[], most: number): Body[] =>
      spread(objects, most).map((object) => bodyOf(game, object));
    this.#sides = touches.map(([one, other]) => {
      const [few, many] = one.length < other.length ? [one, other] : [other, one];
      return [bodies(few, 12), bodies(many, 400)];
    });
  }

  /** Pixels across plus down, leaving out `spent` objects while there are others. Infinity if a side has none in play. */
  measure(spent: readonly number[]): number {
    let least = Infinity;
    this.nearest = -1;
    for (const [few, many] of this.#sides) {
      for (const a of few) {
        if (!a.inPlay()) continue;
        const left = a.x();
        const top = a.y();
        const right = left + a.width();
        const bottom = top + a.height();
        for (const b of many) {
          if (a.object === b.object || !b.inPlay()) continue;
          const x = b.x();
          const across = Math.max(0, x - right, left - x - b.width());
          if (across >= least) continue;
          const y = b.y();
          const distance = across + Math.max(0, y - bottom, top - y - b.height());
          if (distance >= least || spent.includes(b.object)) continue;
          least = distance;
          this.nearest = b.object;
        }
      }
    }
    return least === Infinity && spent.length > 0 ? this.measure([]) : least;
  }
}
