import type { Player, Work } from "../playing/player.js";
import type { Move, Trail } from "../playing/trail.js";
import type { Body } from "../sensing/distance.js";
import { type Board, NO_PRESS } from "./board.js";

/** Frames for which the game is left alone. */
const IDLE = 130;
/** Frames from one press of the trial to the next. */
const BEAT = 8;

const placeOf = ({ inPlay, x, y }: Body): string => `${inPlay()} ${x()} ${y()}`;

/**
 * Whether nothing but scenery moves while no key is pressed. Scenery touches nothing, and goes the same way whatever is
 * pressed. If so, the board is told of the scenery and the clocks.
 */
export function* isAtRest(player: Player, board: Board, at: Trail, trial: readonly Move[]): Work<boolean> {
  const { cells, pieces } = board;
  const { objects } = player.game.definition;
  const { state } = player;
  const moving = new Set<Body>();

  /** Tells `onFrame` of each frame after the first two, until the state changes. */
  function* watch(presses: readonly Move[], onFrame: (frame: number) => void): Work {
    let trail = (yield* player.goTo(at)) ? yield* player.play(at, { ...NO_PRESS, frames: 2 }) : undefined;
    for (let frame = 0; trail && player.state === state && frame < IDLE; frame++) {
      onFrame(frame);
      trail = yield* player.play(trail, presses[frame / BEAT] ?? NO_PRESS);
    }
  }

  let first: string[] = [];
  yield* watch([], (frame) => {
    if (frame === 0) first = pieces.map(placeOf);
    for (const [index, piece] of pieces.entries()) if (placeOf(piece) !== first[index]) moving.add(piece);
  });
  const hasRules = player.outline.sitesIn[state].some(({ rule }) => rule);
  if (hasRules && [...moving].some(({ object }) => objects[object].collisions.enabled)) return false;

  if (moving.size > 0) {
    const paths: string[] = [];
    let isSteered = false;
    yield* watch([], () => paths.push([...moving].map(placeOf).join()));
    yield* watch(trial, (frame) => {
      if (paths[frame] !== [...moving].map(placeOf).join()) isSteered = true;
    });
    if (isSteered) return false;
  }

  // What a screen with nothing to press counts down is no clock.
  if (trial.length === 0) return moving.size === 0;
  board.ignore(moving);
  yield* watch([], (frame) => {
    cells.read();
    if (frame > 0) cells.markClocks();
  });
  return true;
}
