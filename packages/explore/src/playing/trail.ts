import type { Game, Snapshot } from "@tagcade/core";

/** Keys that go down together, stay down for some frames and come up, with the pointer moved first. */
export interface Move {
  readonly keys: readonly string[];
  readonly pointer: { readonly x: number; readonly y: number } | undefined;
  readonly frames: number;
}

/** A moment of one future, as the moves that lead to it. */
export interface Trail extends Move {
  /** Absent at the start of the game. */
  readonly before: Trail | undefined;
  /** Saves playing those moves again. It may be taken away at any time. */
  snapshot: Snapshot | undefined;
  /** Whether the snapshot has been of use lately. */
  used: boolean;
  /** The last count of memory that took it in. */
  counted: object | undefined;
}

export function extend(before: Trail | undefined, { keys, pointer }: Move, frames: number): Trail {
  return { before, keys, pointer, frames, snapshot: undefined, used: false, counted: undefined };
}

/** The moves that lead to a moment, from the first. */
export function movesOf(trail: Trail): Move[] {
  const moves: Move[] = [];
  for (let move: Trail | undefined = trail; move; move = move.before) moves.push(move);
  return moves.reverse();
}

/** The same as plain data, without the empty move that is the start of the game. */
export function wayTo(trail: Trail): Move[] {
  return movesOf(trail)
    .slice(1)
    .map(({ keys, pointer, frames }) => ({ keys, pointer, frames }));
}

/** The moment that these moves lead to. */
export function follow(start: Trail, moves: readonly Move[]): Trail {
  return moves.reduce<Trail>((trail, move) => extend(trail, move, move.frames), start);
}

export function begin(game: Game, { keys, pointer }: Move): void {
  if (pointer) game.point(pointer.x, pointer.y);
  for (const key of keys) game.press(key);
}

/** The releases wait in the game's queue, so a key that the next move presses is never up for a whole frame. */
export function finish(game: Game, { keys }: Move): void {
  for (const key of keys) game.release(key);
}
