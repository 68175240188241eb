// Which states lie on the way to a goal, as far as the file tells.

import { avatarsIn } from "./avatars.js";
import type { Effect } from "./effects.js";
import { type Outline, restarts, type Site } from "./outline.js";
import type { Test } from "./tests.js";

/** A site that should run, and what must hold for it to do what is wanted. */
export interface Target {
  readonly site: Site;
  readonly tests: readonly Test[];
}

export interface Route {
  /** For each state from which pushes lead to the goal, a number that grows along the way. */
  readonly stages: readonly (number | undefined)[];
  /** For each state, the goal's own targets in it, and those that push a state further on the way. */
  readonly exits: readonly (readonly Exit[])[];
  /** For each state, whether it is on the way and no mere interlude, such as a screen between two rounds. */
  readonly mainStates: readonly boolean[];
  /** For each state, whether it is avoided, or only a restart leads from it back to the way. */
  readonly dead: readonly boolean[];
}

interface Exit extends Target {
  /** Absent for a target of the goal itself. */
  readonly to?: number;
}

interface Push extends Target {
  readonly to: number;
}

function pushesOf({ stateNamed }: Outline, site: Site): Push[] {
  return site.effects.flatMap(({ type, state, tests }) =>
    type === "push" ? [{ site, tests, to: stateNamed.get(state) ?? 0 }] : [],
  );
}

export const targetOf = (site: Site): Target => ({ site, tests: site.tests });

/** The targets that push a state. */
export function targetsInto(outline: Outline, state: number): Target[] {
  return outline.sites.flatMap((site) => pushesOf(outline, site).filter(({ to }) => to === state));
}

export function routeTo(outline: Outline, goal: readonly Target[]): Route {
  const { definition, avoided, sitesIn } = outline;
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
    if (avoided.has(definition.states[state].name)) return undefined;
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
    mainStates: states.map((state) => state === 0 || (stages[state] !== undefined && !isInterlude(state))),
    dead: states.map((state) => !alive.has(state)),
  };
}

/** Whether it goes back to the state below, rather than putting another in its own place. */
function pops({ effects }: Site): boolean {
  const isReplaced = ({ tests }: Effect): boolean =>
    effects.some((effect) => effect.type === "push" && effect.tests.every((test) => tests.includes(test)));
  return effects.some((effect) => effect.type === "pop" && !isReplaced(effect));
}

/** The exits of a main state, looking through any interlude that stands in the way. */
export function targetsOut(route: Route, state: number): Target[] {
  const onward = (exit: Exit): Target[] =>
    exit.to === undefined || route.mainStates[exit.to] ? [exit] : targetsOut(route, exit.to);
  return [...new Set(route.exits[state].flatMap(onward))];
}

/** The tests that end the game short of the goal, in a main state or in its interludes. */
export function lossTestsIn(outline: Outline, { dead, exits, mainStates }: Route, mainState: number): Test[] {
  const pushesIn = (state: number): Push[] => outline.sitesIn[state].flatMap((site) => pushesOf(outline, site));
  const around = distances([mainState], (state) =>
    pushesIn(state).flatMap(({ to }) => (mainStates[to] || dead[to] ? [] : to)),
  );
  const losses = [...around.keys()].flatMap((state) => {
    const targets = [
      ...pushesIn(state).filter(({ to }) => dead[to]),
      ...outline.sitesIn[state].filter(restarts).map(targetOf),
    ];
    const isWanted = ({ site, tests }: Target): boolean =>
      exits[state].some((exit) => exit.site === site && exit.tests.at(-1) === tests.at(-1));
    return targets.flatMap((target) => (target.site.kind === "key" || isWanted(target) ? [] : target.tests.slice(-1)));
  });
  return [...new Set(losses)];
}

function distances(starts: readonly number[], next: (state: number) => number[]): Map<number, number> {
  const found = new Map(starts.map((state) => [state, 0]));
  for (const [state, distance] of found) {
    for (const other of next(state)) if (!found.has(other)) found.set(other, distance + 1);
  }
  return found;
}
