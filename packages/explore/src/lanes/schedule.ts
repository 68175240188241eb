// Shares the steps among goals. A round is the search over presses, then an attempt at each state, then one at each rule.

import type { Findings } from "../playing/findings.js";
import { type Move, type Trail, wayTo } from "../playing/trail.js";
import type { Goal } from "../search/attempt.js";
import type { Goals } from "../search/goals.js";
import type { Task } from "./messages.js";

/** Pixels that count as one place, round by round. */
const GRAINS = [16, 24, 8, 32, 12];
/** Steps without progress that end an attempt. Short rounds come first, so that a hard goal does not hold up easy ones. */
const SHORT_ROUNDS = [2_000, 20_000];
const PATIENCE = 150_000;
const GROWTH = 1.4;

/** In place of a goal, for the search over presses. */
export const PRESSES = -1;

/** One part of a round. */
export interface Stage {
  /** The short rounds are those below 0. */
  readonly round: number;
  readonly goal: number;
  /** How many attempts share the round's patience. */
  readonly sharers: number;
}

export const firstStage = (hasShortRounds: boolean): Stage => ({
  round: hasShortRounds ? -SHORT_ROUNDS.length : 0,
  goal: PRESSES,
  sharers: 1,
});

export function patienceOf({ round, sharers }: Stage): number {
  let patience = round < 0 ? SHORT_ROUNDS[SHORT_ROUNDS.length + round] : PATIENCE;
  // A power may differ between engines.
  for (let count = 0; count < round; count++) patience *= GROWTH;
  return patience / sharers;
}

/** Tells what comes next, going by what has been found. Asking changes nothing, so it can be asked ahead of time. */
export class Schedule {
  readonly #findings: Findings;
  readonly #goals: Goals;
  readonly #all: readonly Goal[];
  readonly #seed: number;
  readonly #ways = new Map<Trail, Move[]>();

  constructor(findings: Findings, goals: Goals, seed: number) {
    this.#findings = findings;
    this.#goals = goals;
    this.#all = [...goals.states, ...goals.rules];
    this.#seed = seed;
  }

  after({ round, goal, sharers }: Stage): Stage {
    const { states, rules } = this.#goals;
    for (let next = goal + 1; next < this.#all.length; next++) {
      if (next === states.length) {
        if (round < 0 && !this.#findings.hasReached(undefined)) break;
        sharers = Math.max(4, rules.filter(({ isMet }) => !isMet()).length);
      }
      if (!this.#all[next].isMet()) return { round, goal: next, sharers };
    }
    return { round: round + 1, goal: PRESSES, sharers: 1 };
  }

  /** The tasks among the next so many stages, if nothing more is found. */
  tasksAfter(stage: Stage, count: number): Task[] {
    const tasks: Task[] = [];
    for (let next = this.after(stage), left = count; left > 0; next = this.after(next), left--)
      if (next.goal !== PRESSES) tasks.push(this.taskOf(next));
    return tasks;
  }

  /** Every other round also starts from the states that are reached, which may be past saving. */
  taskOf(stage: Stage): Task {
    const { round, goal, sharers } = stage;
    const arrivals = [...this.#findings.arrivals];
    const starts = round % 2 === 0 ? arrivals : arrivals.slice(0, 1);
    return {
      key: [round, goal, sharers, arrivals.length].join(),
      goal,
      seed: this.#seed ^ Math.imul(round * this.#all.length + goal, 0x9e3779b1),
      grain: GRAINS[Math.abs(round) % GRAINS.length],
      patience: patienceOf(stage),
      reached: arrivals.map(([state]) => state),
      faults: this.#findings.faultKeys,
      starts: starts.map(([state, { trail }]) => ({ state, moves: this.#wayTo(trail) })),
    };
  }

  #wayTo(trail: Trail): Move[] {
    const moves = this.#ways.get(trail) ?? wayTo(trail);
    this.#ways.set(trail, moves);
    return moves;
  }
}
