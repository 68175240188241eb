// Finds out by trial whether a state waits for a key, and how its turns go.

import type { Player, Work } from "../playing/player.js";
import { createRandom, oneOf } from "../playing/random.js";
import type { Move, Trail } from "../playing/trail.js";
import { type Board, NO_PRESS } from "./board.js";
import { isAtRest } from "./rest.js";

/** How a state that waits for a key is played. */
export interface Manner {
  /** Without any that only takes a turn back. */
  readonly presses: readonly Move[];
  /** The frames that must pass after a press before the next one counts. */
  readonly rest: number;
  /** The cells that turns change both ways, unlike a count of moves or a history. */
  readonly reversible: readonly number[];
}

const RESTS = [1, 3, 6, 10, 16, 24, 40];
const LONG_REST = 64;
/** Turns. */
const SHORT_WALK = 16;
const LONG_WALK = 200;

/** Gives nothing if pieces move by themselves, or for as long as a key is held. */
export function* mannerOf(player: Player, board: Board, at: Trail, all: readonly Move[]): Work<Manner | undefined> {
  const { cells } = board;
  const random = createRandom(player.game.seed);
  if (!(yield* player.goTo(at))) return undefined;
  const { state } = player;

  /** The layouts that some presses lead through, without those that leave the state. */
  function* walk(presses: readonly Move[], rest: number, onTurn?: () => void): Work<string> {
    const layouts: number[] = [];
    let trail = at;
    yield* player.goTo(at);
    for (const press of presses) {
      const next = yield* board.turn(trail, press, rest, (entered) => entered === state);
      if (!next) {
        if ((player.state === state && !player.hasStrayed) || !(yield* player.goTo(trail))) break;
        continue;
      }
      trail = next;
      layouts.push(board.layout);
      onTurn?.();
    }
    return layouts.join();
  }
  const some = (presses: readonly Move[], length: number): Move[] =>
    Array.from({ length: presses.length > 0 ? length : 0 }, () => oneOf(random, presses));

  /** Whether a press puts back something of nearly every other turn. */
  function* isUndo(undo: Move): Work<boolean> {
    let [tried, undone] = [0, 0];
    const others = all.filter((press) => press !== undo);
    for (const press of some(others, SHORT_WALK)) {
      const readings: Float64Array[] = [];
      yield* walk([NO_PRESS, press, undo], rest, () => readings.push(cells.now.slice()));
      const [before, between, after] = readings;
      const changed = after
        ? [...before.keys()].filter((cell) => before[cell] !== between[cell] && !cells.isClock(cell))
        : [];
      if (changed.length > 0) tried++;
      if (changed.some((cell) => after[cell] === before[cell])) undone++;
      if (undone < tried) return false;
    }
    if (tried === 0) return false;
    // With no turn to take back it does nothing, unlike a move that happens to be the opposite of the only other.
    const digests: number[] = [];
    yield* walk([NO_PRESS, undo], rest, () => digests.push(cells.digest(0)));
    return digests[0] === digests[1] && (yield* hasNoFuture(undo, others));
  }

  /** Whether it never leads to a new layout. */
  function* hasNoFuture(undo: Move, others: readonly Move[]): Work<boolean> {
    const presses = some(others, 4 * SHORT_WALK).flatMap((press, index) => (index % 3 === 2 ? [press, undo] : press));
    const layouts = (yield* walk([NO_PRESS, ...presses], rest)).split(",");
    return layouts.every((layout, index) => presses[index - 1] !== undo || layouts.indexOf(layout) < index);
  }

  /** The layout a few frames after a key goes down for so many. */
  function* glance(press: Move, frames: number): Work<number | undefined> {
    const pressed = (yield* player.goTo(at)) && (yield* player.play(at, { ...press, frames }));
    const waited =
      pressed && player.state === state && (yield* player.play(pressed, { ...NO_PRESS, frames: 4 - frames }));
    return waited && player.state === state ? board.layout : undefined;
  }

  // Most games of action show themselves at once, which saves the longer trials.
  for (const press of all.slice(0, SHORT_WALK))
    if ((yield* glance(press, 1)) !== (yield* glance(press, 2))) return undefined;
  const trial = some(all, SHORT_WALK);
  if (!(yield* isAtRest(player, board, at, trial))) return undefined;
  const slowly = yield* walk(trial, LONG_REST);
  const held = trial.map((press) => ({ ...press, frames: 2 }));
  if ((yield* walk(held, LONG_REST)) !== slowly) return undefined;
  let rest = LONG_REST;
  for (const shorter of RESTS) if (rest === LONG_REST && (yield* walk(trial, shorter)) === slowly) rest = shorter;

  const presses: Move[] = [];
  for (const press of all) if (press.pointer || !(yield* isUndo(press))) presses.push(press);

  /** For each cell, 1 if it has risen and 2 if it has fallen. */
  const ways = new Uint8Array(cells.now.length);
  let last: Float64Array | undefined;
  let level = 0;
  yield* walk(some(presses, LONG_WALK), rest, () => {
    const { now } = cells;
    for (let cell = 0; last && board.level === level && cell < now.length; cell++)
      if (now[cell] !== last[cell]) ways[cell] |= now[cell] > last[cell] ? 1 : 2;
    [last, level] = [now.slice(), board.level];
  });
  return { presses, rest, reversible: [...ways.keys()].filter((cell) => ways[cell] === 3 && !cells.isClock(cell)) };
}
