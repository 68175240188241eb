// Which states lie on the way to a goal, as far as the file tells.

import { type Outline, restarts, type Site, type Test } from "./outline.js";

/** A site that should run, and what must hold for it to do what is wanted. */
export interface Cue {
  readonly site: Site;
  readonly tests: readonly Test[];
}

export interface Route {
  /** For each state from which pushes lead to the goal, a number that grows along the way. */
  readonly stages: readonly (number | undefined)[];
  /** For each state, the goal's own cues in it, and those that push a state on the way. */
  readonly exits: readonly (readonly Cue[])[];
  /** For each state, whether it is off the way and only a restart leaves it. */
  readonly dead: readonly boolean[];
}

interface Push extends Cue {
  readonly to: number;
}

function pushesOf({ stateNamed }: Outline, site: Site): Push[] {
  return site.deeds.flatMap(({ type, state, tests }) =>
    type === "push" ? [{ site, tests, to: stateNamed.get(state) ?? 0 }] : [],
  );
}

/** The cues that push a state. */
export function cuesInto(outline: Outline, state: number): Cue[] {
  return outline.sites.flatMap((site) => pushesOf(outline, site).filter(({ to }) => to === state));
}

export function routeTo(outline: Outline, goal: readonly Cue[]): Route {
  const { sitesIn } = outline;
  const all = sitesIn.map((sites) => sites.flatMap((site) => pushesOf(outline, site)));
  // "Play again" leads nowhere new, unless it is the only way into a state.
  const isPlain = (from: number, { site }: Push): boolean => from === 0 || !restarts(site);
  const plainly = distances([0], (from) => all[from].filter((push) => isPlain(from, push)).map(({ to }) => to));
  const pushes = all.map((some, from) => some.filter((push) => isPlain(from, push) || !plainly.has(push.to)));

  const states = [...sitesIn.keys()];
  const behind = distances([0], (from) => pushes[from].map(({ to }) => to));
  const ahead = distances(
    goal.flatMap(({ site }) => site.states),
    (state) => states.filter((from) => pushes[from].some(({ to }) => to === state)),
  );
  // With no way in sight, as when a plug-in makes it, any state may be on it.
  const stages = states.map((state) => {
    const left = ahead.has(0) ? ahead.get(state) : 0;
    return left === undefined ? undefined : (behind.get(state) ?? 0) - left;
  });
  const leaves = (site: Site): boolean =>
    !restarts(site) && site.deeds.some(({ type }) => type === "pop" || type === "push" || type.includes("-"));
  return {
    stages,
    exits: states.map((state) => [
      ...goal.filter(({ site }) => site.states.includes(state)),
      ...pushes[state].filter(({ to }) => (stages[to] ?? -Infinity) > (stages[state] ?? Infinity)),
    ]),
    dead: states.map((state) => stages[state] === undefined && !sitesIn[state].some(leaves)),
  };
}

/** The tests in a state that end the game short of the goal. */
export function perilsIn(outline: Outline, { dead, exits }: Route, state: number): Test[] {
  return outline.sitesIn[state]
    .filter((site) => site.kind === "condition" && !exits[state].some((exit) => exit.site === site))
    .filter((site) => restarts(site) || pushesOf(outline, site).some(({ to }) => dead[to]))
    .flatMap(({ tests }) => tests);
}

function distances(starts: readonly number[], next: (state: number) => number[]): Map<number, number> {
  const found = new Map(starts.map((state) => [state, 0]));
  for (const [state, distance] of found) {
    for (const other of next(state)) if (!found.has(other)) found.set(other, distance + 1);
  }
  return found;
}
