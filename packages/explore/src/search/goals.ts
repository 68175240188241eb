import { addTo } from "../analysis/parts.js";
import { type Target, targetOf, targetsInto } from "../analysis/route.js";
import { placeOf } from "../playing/findings.js";
import type { Player } from "../playing/player.js";
import type { Goal } from "./attempt.js";

/** The goals of one search. A new player in any thread gives the same lists, so a goal is known by its index in both together. */
export interface Goals {
  readonly states: readonly Goal[];
  readonly rules: readonly Goal[];
}

/** `target` is the one state to reach, if it is not all of them. */
export function goalsOf(player: Player, target: number | undefined): Goals {
  const { outline, findings } = player;
  return {
    states: (target === undefined ? [...outline.definition.states.keys()] : [target]).map(
      (state): Goal => ({ targets: targetsInto(outline, state), isMet: () => findings.hasReached(state) }),
    ),
    rules: target === undefined ? goalsOfRules(player) : [],
  };
}

function goalsOfRules({ findings, outline: { sites } }: Player): Goal[] {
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
