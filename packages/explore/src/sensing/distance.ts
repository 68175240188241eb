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

/** Pixels between the nearest two boxes that should touch, across plus down. Infinity if one side has none in play. */
export function distanceOf(game: Game, [one, other]: Touch): Read {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  const few = spread(short, 12).map((object) => bodyOf(game, object));
  const many = spread(long, 400).map((object) => bodyOf(game, object));
  return () => {
    let least = Infinity;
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
        least = Math.min(least, across + Math.max(0, y - bottom, top - y - b.height()));
      }
    }
    return least;
  };
}
