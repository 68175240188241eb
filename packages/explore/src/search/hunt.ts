import { aimsIn } from "../playing/aim.js";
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
import { Screens } from "./screens.js";
import type { Visit } from "./shelf.js";
import { groundOf, Views } from "./views.js";

/** What all hunts in one game share. */
export interface Ground {
  readonly player: Player;
  readonly outline: Outline;
  readonly facts: readonly Read[];
  readonly score: Read;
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

/** The most moves in a run. */
const RUN = 8;
/** The most moves for which a screen is waited out at one go. */
const WAITS = 20;
/** A smaller rise in peril is only a clock that ticks. */
const MISHAP = 0.08;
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
  readonly #screens = new Screens();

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
    for (const trail of starts) {
      const visit = (yield* player.goTo(trail)) && this.#measure(trail, undefined);
      if (visit) this.#file(visit);
    }
    const began = player.steps;
    let record = { progress: -Infinity, places: 0, until: began + patience };
    while (player.steps < record.until && !this.#goal.isMet()) {
      const { progress, shelves } = archive.best;
      // New ground counts too: a long level may have nothing to gauge until its end.
      const places = groundOf(shelves);
      if (progress > record.progress || places > 1.25 * record.places) {
        const earned = progress > record.progress ? player.steps - began : 0;
        record = { progress, places, until: Math.max(record.until, player.steps + earned + patience) };
      }
      yield* this.#playOn(archive.pick(random));
      if (!archive.fit()) return;
    }
  }

  /** Makes a few moves, and stops at the first mishap. */
  *#playOn(from: Visit): Work {
    const { player, random } = this.#ground;
    if (!(yield* player.goTo(from.trail))) return;
    this.#hands.changeManner();
    this.#views.forget();
    let last = from;
    for (let moves = 1 + Math.floor(random() * RUN); moves > 0 && !this.#goal.isMet(); moves--) {
      let trail = yield* this.#move(last.trail);
      const { state } = player;
      const isScreen = this.#isScreen(state);
      if (isScreen && trail)
        trail = this.#screens.isWorthWaiting(state, random) ? yield* this.#waitOut(trail) : undefined;
      const visit = trail && this.#measure(trail, last);
      const hasGained = visit !== undefined && visit.progress > last.progress;
      if (isScreen && hasGained) this.#screens.credit(state);
      const isMishap = !visit || (visit.peril > last.peril + MISHAP && !hasGained);
      if (isMishap) this.#views.blame();
      if (visit) this.#file(visit);
      if (isMishap) return;
      last = visit;
    }
  }

  #move(trail: Trail): Work<Trail | undefined> {
    const { player } = this.#ground;
    return player.play(trail, this.#hands.next(this.#choicesIn(player.state), trail));
  }

  #isScreen(state: number): boolean {
    const { holds, taps } = this.#choicesIn(state);
    return !this.#route.homes[state] && !this.#route.dead[state] && holds.length + taps.length === 0;
  }

  *#waitOut(from: Trail): Work<Trail | undefined> {
    let trail: Trail | undefined = from;
    for (let waits = WAITS; trail && waits > 0 && this.#isScreen(this.#ground.player.state); waits--) {
      trail = yield* this.#move(trail);
    }
    return trail;
  }

  /** Measures the moment at which the game stands. Gives nothing if the game is over. */
  #measure(trail: Trail, last: Visit | undefined): Visit | undefined {
    const { player, score } = this.#ground;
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
    const danger = peril + compass.burnt() / 4;
    return { trail, frame: player.game.frame, home, progress, peril, danger, score: score(), distance, spent };
  }

  #file(visit: Visit): void {
    const { player } = this.#ground;
    const { state } = player;
    const cells = this.#views.file(this.#archive.tierOf(visit).shelves, visit, state, this.#avatars[state]);
    if (cells === 0) return;
    player.snapshots.save(visit.trail);
    this.#archive.charge(visit, cells);
  }

  #choicesIn(state: number): Choices {
    const { player, outline, usesPointer } = this.#ground;
    this.#choices[state] ??= {
      ...controlsIn(outline, this.#route, state),
      aims: usesPointer ? aimsIn(player.game, outline, state, this.#compasses[state]?.targets ?? []) : undefined,
    };
    return this.#choices[state];
  }
}
