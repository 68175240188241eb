// Tells how a game stands with regard to one goal.

import type { Game } from "@tagcade/core";
import { avatarsIn } from "../analysis/avatars.js";
import { leadsFrom } from "../analysis/leads.js";
import type { Outline } from "../analysis/outline.js";
import { lossTestsIn, type Route } from "../analysis/route.js";
import { DistanceMeter } from "./distance.js";
import { gaugeOf, type Read, readerOf } from "./gauge.js";

/** The measures of one main state. They also serve in its interludes. */
export interface Measures {
  /** Greater is nearer to the goal. Only the order means anything. */
  readonly progress: Read;
  /** 0 at the start, and 1 when the game is lost. */
  readonly loss: Read;
  /** The share of fuel that is gone. */
  readonly burnt: Read;
  readonly distanceMeter: DistanceMeter;
  /** The objects that should touch. */
  readonly touchers: readonly number[];
}

/** A test counts this much less than the one that it serves, so that a new level outranks a nearly cleared one. */
const LESS = 1 / 256;

/** The game must stand at its start, which the gauges take as their zero. */
export function measuresOf(game: Game, outline: Outline, route: Route, state: number): Measures {
  const { tests, touches } = leadsFrom(outline, route, state);
  const depths = tests.map((some) => some.map((test) => gaugeOf(game, test)));
  const losses = lossTestsIn(outline, route, state).map((test) => gaugeOf(game, test));
  const tanks = tanksIn(game, outline, state);
  const stage = route.stages[state] ?? 0;
  return {
    progress: () => 2 * stage + depths.reduceRight((deeper, gauges) => meanOf(gauges) + LESS * deeper, 0),
    loss: () => losses.reduce((sum, loss) => sum + loss(), 0),
    burnt: () => meanOf(tanks),
    distanceMeter: new DistanceMeter(game, touches, avatarsIn(outline, state)),
    touchers: touches.flatMap(({ selves, others }) => [...selves, ...others]),
  };
}

/** The share that is used of each variable that a key burns. */
function tanksIn(game: Game, { sitesIn }: Outline, state: number): Read[] {
  return sitesIn[state]
    .flatMap(({ effects }) => effects)
    .flatMap(({ burn, selves }) => {
      if (burn === undefined) return [];
      const left = readerOf(game, selves[0], burn);
      const full = left();
      return full > 0 ? [() => Math.max(0, 1 - left() / full)] : [];
    });
}

function meanOf(gauges: readonly Read[]): number {
  let sum = 0;
  for (const gauge of gauges) sum += gauge();
  return sum / (gauges.length || 1);
}
