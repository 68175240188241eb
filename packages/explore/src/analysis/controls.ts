// What is worth pressing in each state.

import { commandNamed, isHeld } from "@tagcade/core";
import type { Effect } from "./effects.js";
import { type Outline, restarts, type Site } from "./outline.js";
import { keysReadIn } from "./parts.js";
import type { Route } from "./route.js";

export interface Controls {
  /** Keys that act for as long as they are down. */
  readonly holds: readonly string[];
  /** Keys that act once. */
  readonly taps: readonly string[];
}

/** Nothing for a command that changes objects or variables. */
const changeOf = (type: string): string | undefined => commandNamed(type)?.command.changes;

function isHeldEffect(effect: Effect): boolean {
  const word = commandNamed(effect.type);
  return word !== undefined && isHeld(word, effect);
}

/** One key for each different thing that keys do, leaving out those that only pause, give up or start again. */
export function controlsIn(outline: Outline, route: Route, state: number): Controls {
  const isIdle = (site: Site): boolean =>
    restarts(site) || site.effects.every(({ type }) => changeOf(type) !== undefined);
  const isPause = (to: number): boolean =>
    route.stages[to] === undefined &&
    // A pause may show scenery that has rules. With nothing to press there, they lead nowhere.
    outline.sitesIn[to]
      .filter(({ rule }) => !rule)
      .every(
        (site) =>
          site.kind === "key" && isIdle(site) && (restarts(site) || site.effects.every(({ type }) => type !== "push")),
      );
  const isUseful = (site: Site): boolean => {
    if (route.exits[state].some((exit) => exit.site === site)) return true;
    if (restarts(site)) return false;
    return site.effects.some(({ type, state: name }) => {
      const to = outline.stateNamed.get(name);
      return to === undefined ? changeOf(type) !== "nothing" : !route.dead[to] && !isPause(to);
    });
  };

  const bound = outline.boundKeys[state];
  const useful = outline.sitesIn[state].filter((site) => site.kind === "key" && isUseful(site));
  const distinct = new Map<string, string>();
  for (const { key = "" } of useful) {
    const meaning = JSON.stringify(
      [bound.get(key), useful.flatMap((site) => (site.key === key ? [site.if] : []))],
      (name, value) => (name === "source" ? undefined : value),
    );
    if (!distinct.has(meaning)) distinct.set(meaning, key);
  }
  const held = new Set(useful.filter(({ effects }) => effects.some(isHeldEffect)).map(({ key }) => key));
  const { states, roles, routines } = outline.definition;
  const shownRoles = outline.objectIndex.rolesOf([...outline.shown[state]]).map((role) => roles[role]);
  const asked = keysReadIn([states[state], shownRoles, routines]);
  for (const key of asked) held.add(key);
  const keys = [...new Set([...distinct.values(), ...asked])];
  return { holds: keys.filter((key) => held.has(key)), taps: keys.filter((key) => !held.has(key)) };
}
