import { avatarsIn } from "../analysis/avatars.js";
import { controlsIn } from "../analysis/controls.js";
import type { Outline } from "../analysis/outline.js";
import { type Route, routeTo, type Target } from "../analysis/route.js";
import { aimsIn } from "../playing/aim.js";
import { type Choices, MoveMaker } from "../playing/move-maker.js";
import type { Player, Work } from "../playing/player.js";
import type { Random } from "../playing/random.js";
import type { Trail } from "../playing/trail.js";
import { type Body, bodyOf, spread } from "../sensing/distance.js";
import type { Read } from "../sensing/gauge.js";
import { type Measures, measuresOf } from "../sensing/measures.js";
import { Archive } from "./archive.js";
import type { Visit } from "./visit-queue.js";
import { coverageOf, VisitSorter } from "./visit-sorter.js";
import { WaitingStates } from "./waiting-states.js";

/** What all attempts in one game share. */
export interface Search {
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
  readonly targets: readonly Target[];
  isMet(): boolean;
}

/** The most moves in a run. */
const RUN = 8;
/** The most moves for which a screen is waited out at one go. */
const WAITS = 20;
/** A smaller rise in loss is only a clock that ticks. */
const MISHAP = 0.08;
const AVATARS = 4;
/** How many spent objects are remembered, and within how many pixels of one the progress must have been made. */
const SPENT = 6;
const NEAR = 48;
/** Pixels that stand for the distance while there is nothing to measure. */
const FAR = 200;

/** One attempt at one goal: again and again, it goes back to a promising moment and plays on at random. */
export class Attempt {
  readonly #search: Search;
  readonly #goal: Goal;
  readonly #route: Route;
  readonly #measures: readonly (Measures | undefined)[];
  readonly #avatars: readonly (readonly Body[])[];
  readonly #choices: Choices[] = [];
  readonly #archive: Archive;
  readonly #sorter: VisitSorter;
  readonly #moveMaker: MoveMaker;
  readonly #waitingStates = new WaitingStates();

  /** The game must stand at its start. */
  constructor(search: Search, goal: Goal, grain: number) {
    const { player, outline, facts, random, bytes } = search;
    const route = routeTo(outline, goal.targets);
    this.#search = search;
    this.#goal = goal;
    this.#route = route;
    this.#measures = route.mainStates.map((isMain, state) =>
      isMain ? measuresOf(player.game, outline, route, state) : undefined,
    );
    this.#avatars = route.mainStates.map((_, state) =>
      spread(avatarsIn(outline, state), AVATARS).map((object) => bodyOf(player.game, object)),
    );
    this.#archive = new Archive(bytes);
    this.#sorter = new VisitSorter(facts, grain);
    this.#moveMaker = new MoveMaker(player.game, random);
  }

  /** Gives up once it has gone `patience` steps without progress, beyond as many as its progress took. */
  *run(starts: readonly Trail[], patience: number): Work {
    const { player, random } = this.#search;
    const archive = this.#archive;
    for (const trail of starts) {
      const visit = (yield* player.goTo(trail)) && this.#measure(trail, undefined);
      if (visit) this.#keep(visit);
    }
    const began = player.steps;
    let record = { progress: -Infinity, places: 0, until: began + patience };
    while (player.steps < record.until && !this.#goal.isMet()) {
      const { progress, queues } = archive.best;
      // New ground counts too: a long level may have nothing to gauge until its end.
      const places = coverageOf(queues);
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
    const { player, random } = this.#search;
    if (!(yield* player.goTo(from.trail))) return;
    this.#moveMaker.changeManner();
    this.#sorter.forget();
    let last = from;
    for (let moves = 1 + Math.floor(random() * RUN); moves > 0 && !this.#goal.isMet(); moves--) {
      let trail = yield* this.#move(last.trail);
      const { state } = player;
      const isScreen = this.#isScreen(state);
      if (isScreen && trail)
        trail = this.#waitingStates.isWorthWaiting(state, random) ? yield* this.#waitOut(trail) : undefined;
      const visit = trail && this.#measure(trail, last);
      const hasGained = visit !== undefined && visit.progress > last.progress;
      if (isScreen && hasGained) this.#waitingStates.credit(state);
      const isMishap = !visit || (visit.loss > last.loss + MISHAP && !hasGained);
      if (isMishap) this.#sorter.blame();
      if (visit) this.#keep(visit);
      if (isMishap) return;
      last = visit;
    }
  }

  #move(trail: Trail): Work<Trail | undefined> {
    const { player } = this.#search;
    return player.play(trail, this.#moveMaker.next(this.#choicesIn(player.state), trail));
  }

  #isScreen(state: number): boolean {
    const { holds, taps } = this.#choicesIn(state);
    return !this.#route.mainStates[state] && !this.#route.dead[state] && holds.length + taps.length === 0;
  }

  *#waitOut(from: Trail): Work<Trail | undefined> {
    let trail: Trail | undefined = from;
    for (let waits = WAITS; trail && waits > 0 && this.#isScreen(this.#search.player.state); waits--) {
      trail = yield* this.#move(trail);
    }
    return trail;
  }

  /** Measures the moment at which the game stands. Gives nothing if the game is over. */
  #measure(trail: Trail, last: Visit | undefined): Visit | undefined {
    const { player, score } = this.#search;
    const { state } = player;
    const mainState = this.#measures[state] ? state : last?.mainState;
    const measures = mainState === undefined ? undefined : this.#measures[mainState];
    if (mainState === undefined || !measures || this.#route.dead[state]) return undefined;
    const avatars = this.#avatars[state];
    // A screen between two rounds may put things back before it counts the round.
    const isScreen = last && mainState !== state && avatars.length === 0;
    const progress = Math.max(measures.progress(), isScreen ? last.progress : -Infinity);
    const loss = measures.loss();
    const { distanceMeter } = measures;
    let spent = last?.spent ?? [];
    if (last && progress > last.progress && distanceMeter.measure(spent) < NEAR) {
      spent = [distanceMeter.nearest, ...spent].slice(0, SPENT);
    }
    const range = distanceMeter.measure(spent);
    const distance = range === Infinity ? FAR : range;
    const danger = loss + measures.burnt() / 4;
    return { trail, frame: player.game.frame, mainState, progress, loss, danger, score: score(), distance, spent };
  }

  #keep(visit: Visit): void {
    const { player } = this.#search;
    const { state } = player;
    const buckets = this.#sorter.add(this.#archive.tierOf(visit).queues, visit, state, this.#avatars[state]);
    if (buckets === 0) return;
    player.snapshots.save(visit.trail);
    this.#archive.charge(visit, buckets);
  }

  #choicesIn(state: number): Choices {
    const { player, outline, usesPointer } = this.#search;
    this.#choices[state] ??= {
      ...controlsIn(outline, this.#route, state),
      aims: usesPointer ? aimsIn(player.game, outline, state, this.#measures[state]?.touchers ?? []) : undefined,
    };
    return this.#choices[state];
  }
}
