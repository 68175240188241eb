import { type Choices, Hands } from "../playing/hands.js";
import type { Player, Work } from "../playing/player.js";
import type { Random } from "../playing/random.js";
import type { Trail } from "../playing/trail.js";
import { controlsIn } from "../reading/controls.js";
import type { Outline } from "../reading/outline.js";
import { type Cue, type Route, routeTo } from "../reading/route.js";
import { type Compass, compassOf } from "../sensing/compass.js";
import type { Read } from "../sensing/gauge.js";
import { Archive } from "./archive.js";
import type { Visit } from "./shelf.js";
import { makeShelves, Views } from "./views.js";

/** What all hunts in one game share. */
export interface Ground {
  readonly player: Player;
  readonly outline: Outline;
  readonly facts: readonly Read[];
  readonly random: Random;
  readonly usesPointer: boolean;
  /** The most that an archive may hold. */
  readonly bytes: number;
}

/** A state to reach, or a rule or condition to run. */
export interface Goal {
  readonly cues: readonly Cue[];
  isMet(): boolean;
}

/** The most moves in a run, not counting those in which there is nothing to do but wait, and the most of those. */
const RUN = 10;
const WAITS = 20;

/** One attempt at one goal: again and again, it goes back to a promising moment and plays on at random. */
export class Hunt {
  readonly #ground: Ground;
  readonly #goal: Goal;
  readonly #route: Route;
  readonly #compasses: readonly (Compass | undefined)[];
  readonly #choices: Choices[] = [];
  readonly #archive: Archive;
  readonly #views: Views;
  readonly #hands: Hands;

  /** The game must stand at its start. */
  constructor(ground: Ground, goal: Goal, grain: number) {
    const { player, outline, facts, random, bytes } = ground;
    const route = routeTo(outline, goal.cues);
    this.#ground = ground;
    this.#goal = goal;
    this.#route = route;
    this.#compasses = route.stages.map((stage, state) =>
      stage === undefined ? undefined : compassOf(player.game, outline, route, state),
    );
    this.#archive = new Archive(makeShelves, bytes);
    this.#views = new Views(facts, grain);
    this.#hands = new Hands(player.game, random);
  }

  /** Gives up once it has gone `patience` steps without progress, beyond as many as its progress took. */
  *run(starts: readonly Trail[], patience: number): Work {
    const { player, random } = this.#ground;
    const archive = this.#archive;
    for (const trail of starts) if (yield* player.goTo(trail)) this.#visit(trail, undefined);
    const began = player.steps;
    for (let best = -Infinity, until = Infinity; player.steps < until && !this.#goal.isMet(); ) {
      if (archive.best > best) {
        best = archive.best;
        until = 2 * player.steps - began + patience;
      }
      yield* this.#playOn(archive.pick(random));
      if (!archive.fit()) return;
    }
  }

  *#playOn(from: Visit): Work {
    const { player, random } = this.#ground;
    if (!(yield* player.goTo(from.trail))) return;
    this.#hands.changeManner();
    let visit: Visit | undefined = from;
    for (let moves = 1 + Math.floor(random() * RUN), waits = WAITS; visit && moves > 0 && !this.#goal.isMet(); ) {
      const choices = this.#choicesIn(player.state);
      const isWaiting = player.state !== visit.home && choices.holds.length + choices.taps.length === 0;
      if (!isWaiting || waits-- <= 0) moves--;
      const trail: Trail | undefined = yield* player.play(visit.trail, this.#hands.next(choices, visit.trail));
      visit = trail && this.#visit(trail, visit);
    }
  }

  /** Measures and files the moment at which the game stands. Gives nothing if the game is over. */
  #visit(trail: Trail, last: Visit | undefined): Visit | undefined {
    const { player } = this.#ground;
    const { state } = player;
    const home = this.#compasses[state] ? state : last?.home;
    const compass = home === undefined ? undefined : this.#compasses[home];
    if (home === undefined || !compass || this.#route.dead[state]) return undefined;
    // A screen between two rounds may put things back before it counts the round.
    const progress = Math.max(compass.progress(), home !== state && last ? last.progress : -Infinity);
    const visit = { trail, frame: player.game.frame, home, progress, danger: compass.danger() };
    const cells = this.#views.file(this.#archive.tierOf(progress).shelves, visit, state, compass);
    if (cells > 0) {
      player.snapshots.save(trail);
      this.#archive.charge(visit, cells);
    }
    return visit;
  }

  #choicesIn(state: number): Choices {
    const { outline, usesPointer } = this.#ground;
    this.#choices[state] ??= {
      ...controlsIn(outline, this.#route, state),
      aims: usesPointer
        ? [this.#compasses[state]?.targets ?? [], [...outline.shown[state]]].filter(({ length }) => length > 0)
        : undefined,
    };
    return this.#choices[state];
  }
}
