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
  const all = outline.definition.states.flatMap(({ name }, state) => (outline.avoided.has(name) ? [] : state));
  return {
    states: (target === undefined ? all : [target]).map(
      (state): Goal => ({ targets: targetsInto(outline, state), isMet: () => findings.hasReached(state) }),
    ),
    rules: target === undefined ? goalsOfRules(player) : [],
  };
}

function goalsOfRules({ findings, outline: { sites, barred } }: Player): Goal[] {
  const targetsAt = new Map<string, Target[]>();
  for (const site of sites) {
    if (findings.unused.has(placeOf(site.source))) addTo(targetsAt, placeOf(site.source), targetOf(site));
    const first = new Map<string, Target>();
    for (const { within, tests } of site.effects)
      for (const place of within.map(placeOf)) if (!first.has(place)) first.set(place, { site, tests });
    for (const [place, each] of first) addTo(targetsAt, place, each);
  }
  const barredPlaces = new Set(
    barred.flatMap(({ source, effects }) => [source, ...effects.flatMap(({ within }) => within)]).map(placeOf),
  );
  const places = [...findings.unused.keys()].filter((place) => targetsAt.has(place) || !barredPlaces.has(place));
  // What nothing leads to, such as a routine that is never called, gets a search with no aim.
  return places.map((place) => ({
    targets: targetsAt.get(place) ?? [],
    isMet: () => !findings.unused.has(place),
  }));
}
