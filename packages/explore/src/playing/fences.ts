// An edge rule's `stick` also acts at the end of each frame, where the core tells no watcher. So its object is never
// seen past the edge, and a rule that holds a paddle in all game long would be listed as one that never ran.

import type { Game, Source } from "@tagcade/core";
import type { Outline } from "../reading/outline.js";
import { bodyOf, spread } from "../sensing/distance.js";
import { readerOf } from "../sensing/gauge.js";

/** An edge rule that does nothing but stick. */
export interface Fence {
  readonly source: Source;
  /** Whether it held an object in the last frame. */
  hasHeld(): boolean;
}

const MOST = 32;
/** Pixels, for rounding. */
const FLUSH = 0.001;

export function fencesOf(game: Game, { definition: { window }, sites }: Outline): Fence[] {
  const area = window.area ?? window;
  return sites.flatMap(({ rule, deeds, selves, source }) => {
    const edges = rule?.edges;
    if (!edges || deeds.length === 0 || deeds.some(({ type }) => type !== "stick")) return [];
    const checks = spread(selves, MOST).flatMap((object) => {
      const { x, y, width, height } = bodyOf(game, object);
      const gaps = {
        left: x,
        top: y,
        right: () => area.width - x() - width(),
        bottom: () => area.height - y() - height(),
      };
      return edges.map((edge) => {
        const blocked = readerOf(game, object, `blocked.${edge}`);
        return () => blocked() > 0 && gaps[edge]() < FLUSH;
      });
    });
    return [{ source, hasHeld: () => checks.some((check) => check()) }];
  });
}
