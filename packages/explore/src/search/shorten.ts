// Makes the way into a state shorter, by leaving out whatever it turns out not to need.

import type { Player, Work } from "../playing/player.js";
import { begin, finish, follow, type Move, movesOf } from "../playing/trail.js";

/** Spends about `steps` on it. A shorter way replaces the known one only once a new game has taken it. */
export function* shorten(player: Player, state: number, steps: number): Work {
  const { game, findings } = player;
  const until = player.steps + steps;
  const prefix = game.snapshot();
  let moves = movesOf(findings.arrivals.get(state)?.trail ?? player.start).filter(({ frames }) => frames > 0);

  /** Plays some moves, and gives as much of them as it took to get there, if they do. */
  function* play(some: readonly Move[]): Work<Move[] | undefined> {
    for (const [index, move] of some.entries()) {
      begin(game, move);
      for (let frames = 1; frames <= move.frames; frames++) {
        if (player.steps >= player.pauseAt) yield;
        if (!player.step()) return undefined;
        if (player.state === state) return [...some.slice(0, index), { ...move, frames }];
      }
      finish(game, move);
    }
    return undefined;
  }

  /** Tries a change to each run of `size` moves in turn, and tells whether any held. */
  function* pass(size: number, change: (run: readonly Move[]) => Move[] | undefined): Work<boolean> {
    const before = moves;
    const stride = size > 8 ? size >> 1 : 1;
    yield* player.goTo(player.start);
    for (let at = 0; at < moves.length && player.steps < until; ) {
      game.snapshot(prefix);
      const changed = change(moves.slice(at, at + size));
      const rest = changed && (yield* play([...changed, ...moves.slice(at + size)]));
      game.restore(prefix);
      if (rest) moves = [...moves.slice(0, at), ...rest];
      else {
        yield* play(moves.slice(at, at + stride));
        at += stride;
      }
    }
    if (moves === before) return false;
    yield* player.goTo(player.start);
    yield* player.arrive(follow(player.start, moves), state);
    return true;
  }

  for (let hasShrunk = true; hasShrunk && player.steps < until; ) {
    hasShrunk = false;
    for (let size = 2 ** (31 - Math.clz32(moves.length | 1)); size >= 1; size >>= 1)
      if (yield* pass(size, () => [])) hasShrunk = true;
    for (const change of [halve, ...[2, 1, 0].map(dropKey)]) if (yield* pass(1, change)) hasShrunk = true;
  }
}

const halve = ([move]: readonly Move[]): Move[] | undefined =>
  move.frames > 1 ? [{ ...move, frames: move.frames >> 1 }] : undefined;

const dropKey =
  (index: number) =>
  ([move]: readonly Move[]): Move[] | undefined =>
    index < move.keys.length ? [{ ...move, keys: move.keys.filter((_, at) => at !== index) }] : undefined;
