import type { Player, Work } from "../playing/player.js";
import { extend, type Move, type Trail } from "../playing/trail.js";
import { type Body, bodyOf } from "../sensing/distance.js";
import type { Read } from "../sensing/gauge.js";
import { Cells } from "./cells.js";
import { Digest } from "./digest.js";

export const NO_PRESS: Move = { keys: [], pointer: undefined, frames: 1 };

/** The most frames that a turn may take. */
const LONGEST = 900;
/** Frames for which pieces must stand before whatever still changes is taken for a clock. */
const PATIENCE = 240;

/** A game seen as pieces, which a press moves and which then come to rest. */
export class Board {
  readonly cells: Cells;
  readonly #player: Player;
  #pieces: readonly Body[];
  readonly #maps: readonly Read[];

  constructor(player: Player) {
    const { game } = player;
    const { objects, levels = [] } = game.definition;
    this.#player = player;
    this.cells = new Cells(game);
    // A text that shows a count may move as it grows.
    this.#pieces = objects.flatMap(({ sprites }, object) =>
      sprites.every(({ kind }) => kind === "text" || kind === "number" || kind === "template")
        ? []
        : bodyOf(game, object),
    );
    this.#maps = levels.flatMap(({ name }) => game.reader("map", name) ?? []);
  }

  get pieces(): readonly Body[] {
    return this.#pieces;
  }

  /** Leaves some objects out of every later layout. */
  ignore(scenery: ReadonlySet<Body>): void {
    this.#pieces = this.#pieces.filter((piece) => !scenery.has(piece));
  }

  /** Grows from one map to the next. */
  get level(): number {
    return this.#maps.reduce((sum, map) => sum + map(), 0);
  }

  /** Stands for the state, the maps and where the pieces are. Pieces of one role may have changed places. */
  get layout(): number {
    const { objects } = this.#player.game.definition;
    let sum = new Digest().add(this.#player.state).add(this.level).value;
    for (const { object, inPlay, x, y } of this.#pieces) {
      if (!inPlay()) continue;
      sum += new Digest().add(objects[object].role).add(x()).add(y()).value;
      if (sum >= 2 ** 52) sum -= 2 ** 52;
    }
    return sum;
  }

  /**
   * Makes a press, and waits for at least `rest` frames and until only clocks change. The cells are then read.
   * Gives nothing at a dead end, if the game does not come to rest, or if it comes to a state that it may not enter.
   */
  *turn(from: Trail, press: Move, rest: number, mayEnter: (state: number) => boolean): Work<Trail | undefined> {
    const { cells } = this;
    const player = this.#player;
    let pressed = yield* player.play(from, press);
    if (!pressed || !mayEnter(player.state)) return undefined;
    cells.read();
    let layout = 0;
    for (let frames = 1, waited = 0, { state } = player; frames <= LONGEST; frames++) {
      if (player.steps >= player.pauseAt) yield;
      if (!player.step()) return undefined;
      waited++;
      if (player.state !== state) {
        pressed = extend(pressed, NO_PRESS, waited);
        [state, waited] = [player.state, 0];
        yield* player.noteArrival(pressed);
        if (!mayEnter(state)) return undefined;
      }
      if (frames < rest - 1) continue;
      cells.read();
      if (frames >= rest && !cells.hasChanged) return extend(pressed, NO_PRESS, waited);
      if (frames % PATIENCE !== 0) continue;
      if (layout === this.layout) cells.markClocks();
      layout = this.layout;
    }
    return undefined;
  }
}
