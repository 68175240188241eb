import type { Game } from "@tagcade/core";
import type { Outline } from "../analysis/outline.js";
import { type Body, bodyOf, spread } from "../sensing/distance.js";
import { oneOf, type Random } from "./random.js";
import type { Move } from "./trail.js";

/** Lists of objects to point at. Each list is as likely as another, however long. */
export type Aims = readonly (readonly Body[])[];

const MOST = 1000;
/** Objects that are picked in the hope of one that is in view. */
const TRIES = 32;
/** The most frames by which an aim leads its target. */
const LEAD = 60;

/** The goal's own objects, whatever a touch does something to, and all that the state shows. */
export function aimsIn(game: Game, { shown, sitesIn }: Outline, state: number, wanted: readonly number[]): Aims {
  const touchy = new Set(sitesIn[state].flatMap(({ rule, selves }) => (rule && !rule.edges ? selves : [])));
  return [wanted, [...touchy], [...shown[state]]]
    .filter(({ length }) => length > 0)
    .map((objects) => spread(objects, MOST).map((object) => bodyOf(game, object)));
}

/** At an object, or where it is heading, or else anywhere. Always in view, as no player could point outside it. */
export function aim(game: Game, random: Random, aims: Aims): Move["pointer"] {
  const { objects, window } = game.definition;
  const { camera } = game;
  const bodies = random() < 0.85 && aims.length > 0 ? oneOf(random, aims) : undefined;
  for (let tries = TRIES; bodies && tries > 0; tries--) {
    const body = oneOf(random, bodies);
    if (!body.inPlay()) continue;
    const lead = random() < 0.3 ? 0 : random() * random() * LEAD;
    const { fixed } = objects[body.object];
    const x = body.x() + body.width() * random() + lead * body.vx() - (fixed ? 0 : camera.x);
    const y = body.y() + body.height() * random() + lead * body.vy() - (fixed ? 0 : camera.y);
    if (x >= 0 && y >= 0 && x < window.width && y < window.height) return { x: camera.x + x, y: camera.y + y };
  }
  return { x: camera.x + random() * window.width, y: camera.y + random() * window.height };
}
