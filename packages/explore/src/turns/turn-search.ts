import { controlsIn } from "../analysis/controls.js";
import { type Route, routeTo, type Target } from "../analysis/route.js";
import type { Player, Work } from "../playing/player.js";
import type { Move, Trail } from "../playing/trail.js";
import { bodyOf, spread } from "../sensing/distance.js";
import { Board, NO_PRESS } from "./board.js";
import { Frontier } from "./frontier.js";
import { type Manner, mannerOf } from "./manner.js";

/** Bytes of a position that is kept, on the high side. */
const POSITION = 300;
/** Of places to click. */
const MOST_PLACES = 128;
const WAIT: Move = { ...NO_PRESS, frames: 180 };

/**
 * Tries every press in every position, in the states that wait for a key. A position is of tier 0 if its layout is new, 1 if its
 * reversible cells are, and 2 if anything but a clock is. So one that differs only in a count or a history is put off, and not lost.
 */
export class TurnSearch {
  readonly #player: Player;
  readonly #route: Route;
  readonly #usesPointer: boolean;
  readonly #board: Board;
  readonly #frontier = new Frontier();
  readonly #manners = new Map<number, Manner | undefined>();
  /** The states whose first arrival has been taken in. */
  readonly #rooted = new Set<number>();
  readonly #isScreen: boolean[] = [];
  readonly #seen = new Set<number>();
  /** How many more positions there is memory for: of any tier, and of the last. */
  #room: number;
  #spareRoom: number;

  constructor(player: Player, targets: readonly Target[], usesPointer: boolean, bytes: number) {
    this.#player = player;
    this.#route = routeTo(player.outline, targets);
    this.#usesPointer = usesPointer;
    this.#board = new Board(player);
    this.#room = bytes / POSITION;
    this.#spareRoom = this.#room / 8;
  }

  /** Goes on for so many steps. Those spent on higher tiers count for more, as they promise less. */
  *run(steps: number, isOver: () => boolean): Work {
    const player = this.#player;
    for (let left = steps; left > 0 && !isOver(); ) {
      if (this.#rooted.size < player.findings.arrivals.size) yield* this.#takeRoots(isOver);
      const next = this.#frontier.take();
      if (!next) return;
      const before = player.steps;
      yield* this.#expand(next.trail, next.tier, isOver);
      left -= (1 + player.steps - before) * 8 ** next.tier;
    }
  }

  *#takeRoots(isOver: () => boolean): Work {
    const player = this.#player;
    for (const [state, { trail }] of player.findings.arrivals) {
      if (this.#rooted.has(state) || isOver()) continue;
      this.#rooted.add(state);
      if (this.#route.dead[state] || !(yield* player.goTo(trail))) continue;
      // Pieces may still be on their way in.
      const settled = (yield* this.#mannerAt(trail)) ? trail : yield* this.#settleAfresh(trail);
      if (settled) yield* this.#offer(settled);
    }
  }

  *#settleAfresh(trail: Trail): Work<Trail | undefined> {
    const player = this.#player;
    const settled = (yield* player.goTo(trail)) ? yield* player.play(trail, WAIT) : undefined;
    this.#manners.delete(player.state);
    return settled;
  }

  *#expand(from: Trail, tier: number, isOver: () => boolean): Work {
    const player = this.#player;
    if (!(yield* player.goTo(from))) return;
    const manner = this.#manners.get(player.state);
    if (!manner) return;
    const { presses, rest } = manner;
    // Waiting is dear and seldom helps, so it is tried only where little else is left.
    const isFew = presses.length === 0 || (tier === 0 && this.#frontier.size < 8);
    for (const [index, press] of (isFew ? [...presses, WAIT] : presses).entries()) {
      if (isOver() || (index > 0 && !(yield* player.goTo(from)))) return;
      const trail = yield* this.#board.turn(from, press, rest, (state) => this.#mayWait(state));
      if (trail) yield* this.#offer(trail);
    }
  }

  /** Whether a state is known to be turn-based, or is only a screen to sit through. */
  #mayWait(state: number): boolean {
    if (this.#route.dead[state]) return false;
    if (this.#manners.get(state)) return true;
    this.#isScreen[state] ??= this.#pressesIn(state).length === 0;
    return this.#isScreen[state];
  }

  /** Keeps the position at which the game stands, if it is new. */
  *#offer(trail: Trail): Work {
    const { state } = this.#player;
    if (this.#room < 1 || this.#route.dead[state]) return;
    const manner = this.#manners.has(state) ? this.#manners.get(state) : yield* this.#mannerAt(trail);
    if (!manner) return;
    const { cells, layout, level } = this.#board;
    cells.read();
    const keys = [layout, cells.digest(layout, manner.reversible)];
    if (this.#spareRoom >= 1) keys.push(cells.digest(layout + 1));
    const tier = keys.findIndex((key) => !this.#seen.has(key));
    if (tier < 0) return;
    for (const key of keys) this.#seen.add(key);
    this.#room--;
    if (tier === 2) this.#spareRoom--;
    this.#frontier.add(trail, tier, level * this.#route.stages.length * 2 + (this.#route.stages[state] ?? 0));
  }

  /** The game must stand at the end of `trail`, and is left there. */
  *#mannerAt(trail: Trail): Work<Manner | undefined> {
    const player = this.#player;
    const { state } = player;
    if (!this.#manners.has(state) && !this.#route.dead[state]) {
      player.snapshots.save(trail);
      this.#manners.set(state, yield* mannerOf(player, this.#board, trail, this.#pressesIn(state)));
      yield* player.goTo(trail);
    }
    return this.#manners.get(state);
  }

  /** Each useful key, and a click at the middle of each object if the game reads the pointer. */
  #pressesIn(state: number): Move[] {
    const { game, outline } = this.#player;
    const { holds, taps } = controlsIn(outline, this.#route, state);
    return [...taps, ...holds].flatMap((key): Move[] => {
      const press = { ...NO_PRESS, keys: [key] };
      if (!this.#usesPointer || !key.endsWith("click")) return [press];
      const places = new Map<string, Move>();
      for (const object of spread([...outline.shown[state]], 8 * MOST_PLACES)) {
        const { x, y, width, height, inPlay } = bodyOf(game, object);
        const pointer = { x: x() + width() / 2, y: y() + height() / 2 };
        const [across, down] = [pointer.x - game.camera.x, pointer.y - game.camera.y];
        const { window } = game.definition;
        if (inPlay() && across >= 0 && down >= 0 && across < window.width && down < window.height)
          places.set(`${pointer.x} ${pointer.y}`, { ...press, pointer });
      }
      return spread([...places.values()], MOST_PLACES);
    });
  }
}
