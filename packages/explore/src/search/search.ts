// Shares the steps among goals: states first, and then the rules and conditions that have not run.

import type { Outline } from "../analysis/outline.js";
import { addTo, readsPointer } from "../analysis/parts.js";
import { type Target, targetOf, targetsInto } from "../analysis/route.js";
import { placeOf } from "../playing/findings.js";
import type { Player, Work } from "../playing/player.js";
import { createRandom } from "../playing/random.js";
import { factsOf } from "../sensing/facts.js";
import { scoreOf } from "../sensing/score.js";
import { TurnSearch } from "../turns/turn-search.js";
import { Attempt, type Goal, type Search } from "./attempt.js";
import { shorten } from "./shorten.js";

export interface Plan {
  /** The one state to reach, if it is not all of them. */
  readonly target: number | undefined;
  readonly thorough: boolean;
  readonly bytes: number;
}

/** Pixels that count as one place, round by round. */
const GRAINS = [16, 24, 8, 32, 12];
/** Steps without progress that end an attempt. Short rounds come first, so that a hard goal does not hold up easy ones. */
const SHORT_ROUNDS = [2_000, 20_000];
const PATIENCE = 150_000;
const GROWTH = 1.4;
/** The steps that rules get once every state is reached, unless the search is thorough. */
const AFTERWARDS = 500_000;
/** How many times an attempt's patience the search over presses gets in each round. */
const TURNS = 20;
/** The least and the most steps for shortening a way. Between them, it gets a quarter of what finding the way took. */
const SHORTENING = [15_000, 100_000];

export function* search(player: Player, { target, thorough, bytes }: Plan): Work {
  const { game, outline, findings } = player;
  const { roles, states, routines } = outline.definition;
  const shared: Search = {
    player,
    outline,
    bytes,
    facts: factsOf(game, outline),
    score: scoreOf(game, outline),
    random: createRandom(game.seed),
    usesPointer: readsPointer([roles, states, routines]),
  };

  let deadline = Infinity;
  const isOver = (): boolean => {
    if (!findings.hasReached(target)) return false;
    if (!thorough) deadline = Math.min(deadline, player.steps + AFTERWARDS);
    return target !== undefined || findings.unused.size === 0 || player.steps >= deadline;
  };

  /** Gives each goal one attempt. Every other round also starts from the states that are reached, which may be past saving. */
  function* round(goals: readonly Goal[], number: number, patience: number): Work {
    for (const { targets, isMet } of goals) {
      if (isMet() || isOver()) continue;
      yield* player.goTo(player.start);
      const starts = number % 2 === 0 ? [...findings.arrivals.values()].map(({ trail }) => trail) : [player.start];
      const attempt = new Attempt(
        shared,
        { targets, isMet: () => isMet() || isOver() },
        GRAINS[number % GRAINS.length],
      );
      yield* attempt.run(starts, patience);
    }
  }

  const stateGoals = (target === undefined ? [...states.keys()] : [target]).map(
    (state): Goal => ({ targets: targetsInto(outline, state), isMet: () => findings.hasReached(state) }),
  );
  const ruleGoals = target === undefined ? goalsOfRules(player, outline) : [];
  const turns = new TurnSearch(
    player,
    stateGoals.flatMap(({ targets }) => targets),
    shared.usesPointer,
    bytes,
  );
  for (let number = target === undefined ? -SHORT_ROUNDS.length : 0, long = PATIENCE; !isOver(); number++) {
    const patience = number < 0 ? SHORT_ROUNDS[SHORT_ROUNDS.length + number] : long;
    if (number >= 0) long *= GROWTH;
    if (!findings.hasReached(target)) yield* turns.run(TURNS * patience, () => findings.hasReached(target));
    else yield* turns.run(patience, isOver);
    yield* round(stateGoals, Math.abs(number), patience);
    const open = ruleGoals.filter((goal) => !goal.isMet());
    if (number >= 0 || findings.hasReached(undefined)) {
      yield* round(open, Math.abs(number), patience / Math.max(4, open.length));
    }
  }
  if (target) yield* shorten(player, target, Math.min(Math.max(SHORTENING[0], player.steps / 4), SHORTENING[1]));
}

function goalsOfRules({ findings }: Player, { sites }: Outline): Goal[] {
  const targetsAt = new Map<string, Target[]>();
  for (const site of sites) {
    if (findings.unused.has(placeOf(site.source))) addTo(targetsAt, placeOf(site.source), targetOf(site));
    const first = new Map<string, Target>();
    for (const { within, tests } of site.effects)
      for (const place of within.map(placeOf)) if (!first.has(place)) first.set(place, { site, tests });
    for (const [place, each] of first) addTo(targetsAt, place, each);
  }
  // What nothing leads to, such as a routine that is never called, gets a search with no aim.
  return [...findings.unused.keys()].map((place) => ({
    targets: targetsAt.get(place) ?? [],
    isMet: () => !findings.unused.has(place),
  }));
}
