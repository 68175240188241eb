import type { Game } from "@tagcade/core";
import type { Touch } from "../analysis/leads.js";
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

type Box = Omit<Body, "vx" | "vy" | "heading">;

function edgeOf(
  { width, height }: { readonly width: number; readonly height: number },
  edge: Touch["edges"][number],
): Box {
  const isUpright = edge === "left" || edge === "right";
  return {
    object: -1,
    inPlay: () => 1,
    x: () => (edge === "right" ? width : 0),
    y: () => (edge === "bottom" ? height : 0),
    width: () => (isUpright ? 0 : width),
    height: () => (isUpright ? height : 0),
  };
}

/** Finds the nearest two boxes that should touch. */
export class DistanceMeter {
  /** The object of the larger side that was nearest at the last measure, or -1. */
  nearest = -1;
  readonly #sides: readonly (readonly [readonly Box[], readonly Box[]])[];

  /** The avatar, if it takes no part in the touches. It can only bring one about by being near whichever moves. */
  readonly #driver: Box | undefined;
  readonly #starts = new Map<Box, number>();

  /** The game must stand at its start. */
  constructor(game: Game, touches: readonly Touch[], avatars: readonly number[]) {
    const bodies = (objects: readonly number[], most: number): Body[] =>
      spread(objects, most).map((object) => bodyOf(game, object));
    const area = game.definition.window.area ?? game.definition.window;
    this.#sides = touches.map(({ selves, others, edges }) => {
      if (edges.length > 0) return [edges.map((edge) => edgeOf(area, edge)), bodies(selves, 400)];
      const [few, many] = selves.length < others.length ? [selves, others] : [others, selves];
      return [bodies(few, 12), bodies(many, 400)];
    });
    const isDirect = touches.some(({ selves, others }) =>
      avatars.some((at) => selves.includes(at) || others.includes(at)),
    );
    this.#driver = isDirect ? undefined : bodies(avatars, 1)[0];
    for (const box of this.#sides.flat(2)) this.#starts.set(box, box.x() + box.y());
  }

  /** Pixels across plus down, leaving out `spent` objects while there are others. Infinity if a side has none in play. */
  measure(spent: readonly number[]): number {
    let least = Infinity;
    let mover: Box | undefined;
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
          mover = left + top === this.#starts.get(a) ? b : a;
        }
      }
    }
    if (!mover) return spent.length > 0 ? this.measure([]) : least;
    const driver = this.#driver;
    return driver ? least + (Math.abs(driver.x() - mover.x()) + Math.abs(driver.y() - mover.y())) / 4 : least;
  }
}
