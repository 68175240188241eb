// Shares the steps among goals: states first, and then the rules and conditions that have not run.

import { placeOf } from "../playing/findings.js";
import type { Player, Work } from "../playing/player.js";
import { createRandom } from "../playing/random.js";
import type { Outline } from "../reading/outline.js";
import { file, readsPointer } from "../reading/parts.js";
import { type Cue, cueOf, cuesInto } from "../reading/route.js";
import { factsOf } from "../sensing/facts.js";
import { scoreOf } from "../sensing/score.js";
import { type Goal, type Ground, Hunt } from "./hunt.js";

export interface Plan {
  /** The one state to reach, if it is not all of them. */
  readonly target: number | undefined;
  readonly thorough: boolean;
  readonly bytes: number;
}

/** Pixels that count as one place, round by round. */
const GRAINS = [16, 24, 8, 32, 12];
/** Steps without progress that end a hunt. Short rounds come first, so that a hard goal does not hold up easy ones. */
const SHORT_ROUNDS = [2_000, 20_000];
const PATIENCE = 150_000;
const GROWTH = 1.4;
/** The steps that rules get once every state is reached, unless the search is thorough. */
const AFTERWARDS = 500_000;

export function* search(player: Player, { target, thorough, bytes }: Plan): Work {
  const { game, outline, findings } = player;
  const { roles, states } = outline.definition;
  const ground: Ground = {
    player,
    outline,
    bytes,
    facts: factsOf(game, outline),
    score: scoreOf(game, outline),
    random: createRandom(game.seed),
    usesPointer: readsPointer([roles, states]),
  };

  let deadline = Infinity;
  const isOver = (): boolean => {
    if (!findings.hasReached(target)) return false;
    if (!thorough) deadline = Math.min(deadline, player.steps + AFTERWARDS);
    return target !== undefined || findings.unused.size === 0 || player.steps >= deadline;
  };

  /** Gives each goal one hunt. Every other round also starts from the states that are reached, which may be past saving. */
  function* round(goals: readonly Goal[], number: number, patience: number): Work {
    for (const { cues, isMet } of goals) {
      if (isMet() || isOver()) continue;
      yield* player.goTo(player.start);
      const starts = number % 2 === 0 ? [...findings.arrivals.values()].map(({ trail }) => trail) : [player.start];
      const hunt = new Hunt(ground, { cues, isMet: () => isMet() || isOver() }, GRAINS[number % GRAINS.length]);
      yield* hunt.run(starts, patience);
    }
  }

  const stateGoals = (target === undefined ? [...states.keys()] : [target]).map(
    (state): Goal => ({ cues: cuesInto(outline, state), isMet: () => findings.hasReached(state) }),
  );
  const ruleGoals = target === undefined ? goalsOfRules(player, outline) : [];
  for (let number = target === undefined ? -SHORT_ROUNDS.length : 0, long = PATIENCE; !isOver(); number++) {
    const patience = number < 0 ? SHORT_ROUNDS[SHORT_ROUNDS.length + number] : long;
    if (number >= 0) long *= GROWTH;
    yield* round(stateGoals, Math.abs(number), patience);
    const open = ruleGoals.filter((goal) => !goal.isMet());
    if (number >= 0 || findings.hasReached(undefined)) {
      yield* round(open, Math.abs(number), patience / Math.max(4, open.length));
    }
  }
}

function goalsOfRules({ findings }: Player, { sites }: Outline): Goal[] {
  const cuesAt = new Map<string, Cue[]>();
  for (const site of sites) {
    if (site.kind === "rule" || site.kind === "condition") file(cuesAt, placeOf(site.source), cueOf(site));
  }
  return [...cuesAt].map(([place, cues]) => ({ cues, isMet: () => !findings.unused.has(place) }));
}
