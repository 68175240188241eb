// Which states lie on the way to a goal, as far as the file tells.

import { avatarsIn } from "./avatars.js";
import { type Deed, type Outline, restarts, type Site, type Test } from "./outline.js";

/** A site that should run, and what must hold for it to do what is wanted. */
export interface Cue {
  readonly site: Site;
  readonly tests: readonly Test[];
}

export interface Route {
  /** For each state from which pushes lead to the goal, a number that grows along the way. */
  readonly stages: readonly (number | undefined)[];
  /** For each state, the goal's own cues in it, and those that push a state further on the way. */
  readonly exits: readonly (readonly Exit[])[];
  /** For each state, whether it is on the way and no mere interlude, such as a screen between two rounds. */
  readonly homes: readonly boolean[];
  /** For each state, whether only a restart leads from it back to the way. */
  readonly dead: readonly boolean[];
}

interface Exit extends Cue {
  /** Absent for a cue of the goal itself. */
  readonly to?: number;
}

interface Push extends Cue {
  readonly to: number;
}

function pushesOf({ stateNamed }: Outline, site: Site): Push[] {
  return site.deeds.flatMap(({ type, state, tests }) =>
    type === "push" ? [{ site, tests, to: stateNamed.get(state) ?? 0 }] : [],
  );
}

export const cueOf = (site: Site): Cue => ({ site, tests: site.tests });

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
  const before = (state: number): number[] => states.filter((from) => pushes[from].some(({ to }) => to === state));
  const ahead = distances(
    goal.flatMap(({ site }) => site.states),
    before,
  );
  // With no way in sight, any state will do to play in.
  const stages = states.map((state) => {
    const left = ahead.has(0) ? ahead.get(state) : 0;
    return left === undefined ? undefined : (behind.get(state) ?? 0) - left;
  });
  const alive = distances(
    states.filter((state) => stages[state] !== undefined || sitesIn[state].some(pops)),
    before,
  );
  // A state that is played in is no interlude just because a key quits it.
  const isInterlude = (state: number): boolean =>
    sitesIn[state].some((site) => pops(site) && (site.kind !== "key" || avatarsIn(outline, state).length === 0));
  return {
    stages,
    exits: states.map((state) => [
      ...goal.filter(({ site }) => site.states.includes(state)).map(({ site, tests }) => ({ site, tests })),
      ...pushes[state].filter(({ to }) => (stages[to] ?? -Infinity) > (stages[state] ?? Infinity)),
    ]),
    homes: states.map((state) => state === 0 || (stages[state] !== undefined && !isInterlude(state))),
    dead: states.map((state) => !alive.has(state)),
  };
}

/** Whether it goes back to the state below, rather than putting another in its own place. */
function pops({ deeds }: Site): boolean {
  const isReplaced = ({ tests }: Deed): boolean =>
    deeds.some((deed) => deed.type === "push" && deed.tests.every((test) => tests.includes(test)));
  return deeds.some((deed) => deed.type === "pop" && !isReplaced(deed));
}

/** The exits of a home, looking through any interlude that stands in the way. */
export function cuesOut(route: Route, state: number): Cue[] {
  const onward = (exit: Exit): Cue[] =>
    exit.to === undefined || route.homes[exit.to] ? [exit] : cuesOut(route, exit.to);
  return [...new Set(route.exits[state].flatMap(onward))];
}

/** The tests that end the game short of the goal, in a home or in its interludes. */
export function perilsIn(outline: Outline, { dead, exits, homes }: Route, home: number): Test[] {
  const pushesIn = (state: number): Push[] => outline.sitesIn[state].flatMap((site) => pushesOf(outline, site));
  const around = distances([home], (state) => pushesIn(state).flatMap(({ to }) => (homes[to] || dead[to] ? [] : to)));
  const perils = [...around.keys()].flatMap((state) => {
    const cues = [
      ...pushesIn(state).filter(({ to }) => dead[to]),
      ...outline.sitesIn[state].filter(restarts).map(cueOf),
    ];
    const isWanted = ({ site, tests }: Cue): boolean =>
      exits[state].some((exit) => exit.site === site && exit.tests.at(-1) === tests.at(-1));
    return cues.flatMap((cue) => (cue.site.kind === "key" || isWanted(cue) ? [] : cue.tests.slice(-1)));
  });
  return [...new Set(perils)];
}

function distances(starts: readonly number[], next: (state: number) => number[]): Map<number, number> {
  const found = new Map(starts.map((state) => [state, 0]));
  for (const [state, distance] of found) {
    for (const other of next(state)) if (!found.has(other)) found.set(other, distance + 1);
  }
  return found;
}
