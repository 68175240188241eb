import { type Choices, Hands } from "../playing/hands.js";
import type { Player, Work } from "../playing/player.js";
import type { Random } from "../playing/random.js";
import type { Trail } from "../playing/trail.js";
import { avatarsIn } from "../reading/avatars.js";
import { controlsIn } from "../reading/controls.js";
import type { Outline } from "../reading/outline.js";
import { type Cue, type Route, routeTo } from "../reading/route.js";
import { type Compass, compassOf } from "../sensing/compass.js";
import { type Body, bodyOf, spread } from "../sensing/distance.js";
import type { Read } from "../sensing/gauge.js";
import { Archive } from "./archive.js";
import type { Visit } from "./shelf.js";
import { Views } from "./views.js";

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
const AVATARS = 4;
/** How many spent objects are remembered, and within how many pixels of one the progress must have been made. */
const SPENT = 6;
const NEAR = 48;
/** Pixels that stand for the distance while there is nothing to measure. */
const FAR = 200;

/** One attempt at one goal: again and again, it goes back to a promising moment and plays on at random. */
export class Hunt {
  readonly #ground: Ground;
  readonly #goal: Goal;
  readonly #route: Route;
  readonly #compasses: readonly (Compass | undefined)[];
  readonly #avatars: readonly (readonly Body[])[];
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
    this.#compasses = route.homes.map((isHome, state) =>
      isHome ? compassOf(player.game, outline, route, state) : undefined,
    );
    this.#avatars = route.homes.map((_, state) =>
      spread(avatarsIn(outline, state), AVATARS).map((object) => bodyOf(player.game, object)),
    );
    this.#archive = new Archive(bytes);
    this.#views = new Views(facts, grain);
    this.#hands = new Hands(player.game, random);
  }

  /** Gives up once it has gone `patience` steps without progress, beyond as many as its progress took. */
  *run(starts: readonly Trail[], patience: number): Work {
    const { player, random } = this.#ground;
    const archive = this.#archive;
    for (const trail of starts) if (yield* player.goTo(trail)) this.#visit(trail, undefined);
    const began = player.steps;
    let record = { progress: -Infinity, places: 0, until: Infinity };
    while (player.steps < record.until && !this.#goal.isMet()) {
      const { progress, shelves } = archive.best;
      // New ground counts too: a long level may have nothing to gauge until its end.
      const places = shelves[0].size;
      if (progress > record.progress || places > 1.25 * record.places) {
        record = { progress, places, until: 2 * player.steps - began + patience };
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
    const avatars = this.#avatars[state];
    // A screen between two rounds may put things back before it counts the round.
    const isScreen = last && home !== state && avatars.length === 0;
    const progress = Math.max(compass.progress(), isScreen ? last.progress : -Infinity);
    const peril = compass.peril();
    const { rangefinder } = compass;
    let spent = last?.spent ?? [];
    if (last && progress > last.progress && rangefinder.measure(spent) < NEAR) {
      spent = [rangefinder.nearest, ...spent].slice(0, SPENT);
    }
    const range = rangefinder.measure(spent);
    const distance = range === Infinity ? FAR : range;
    const visit = {
      trail,
      frame: player.game.frame,
      home,
      progress,
      danger: peril + compass.burnt() / 4,
      distance,
      spent,
    };
    const cells = this.#views.file(this.#archive.tierOf(progress, peril).shelves, visit, state, avatars);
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
