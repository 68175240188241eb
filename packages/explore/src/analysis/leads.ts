// Works back from what should happen to what brings it about: a test, to the commands that change what it reads, to
// the tests and touches that run those commands.

import { PROPERTIES } from "@tagcade/core";
import { avatarsIn } from "./avatars.js";
import type { Effect } from "./effects.js";
import type { Outline, Site } from "./outline.js";
import { isPlace, type Reference, type Rule, referencesIn } from "./parts.js";
import { type Route, type Target, targetsInto, targetsOut } from "./route.js";
import type { Test } from "./tests.js";

/** One of `selves` should meet one of `others`, or one of the area's `edges`. */
export interface Touch {
  readonly selves: readonly number[];
  readonly others: readonly number[];
  readonly edges: NonNullable<Rule["edges"]>;
}

export interface Leads {
  /** The targets' own tests, then the tests behind those, and so on. */
  readonly tests: readonly (readonly Test[])[];
  readonly touches: readonly Touch[];
}

const FLEETING = Object.entries(PROPERTIES).flatMap(([name, { isFleeting }]) => (isFleeting ? name : []));

const DEPTH = 4;
/** Of tests at one depth, and of touches. Each is measured after every move. */
const MOST = 8;
/** Of targets followed, since they can branch without end. */
const EFFORT = 500;

export function leadsFrom(outline: Outline, route: Route, mainState: number): Leads {
  const depths = new Map<Test, number>();
  const touches = new Map<object, Touch>();
  const causes = new Map<Test, Target[]>();
  let effort = 0;

  /** `served` holds the tests that these targets are meant to bring about, and `entered` the interludes on the way. */
  const follow = (targets: readonly Target[], served: readonly Test[], entered: readonly number[]): void => {
    for (const { site, tests } of targets.slice(0, 4 * MOST)) {
      if (effort++ > EFFORT) return;
      const { rule, selves, states } = site;
      if (rule)
        touches.set(site, {
          selves,
          others: rule.edges ? [] : outline.objectIndex.matching(rule),
          edges: rule.edges ?? [],
        });
      const own = served.length < DEPTH ? tests.filter((test) => !served.includes(test) && !isFleeting(test)) : [];
      for (const test of own) {
        // A test that is both wanted and a step toward another, such as clearing one round of three, counts as the step.
        depths.set(test, Math.max(served.length, depths.get(test) ?? 0));
        if (!causes.has(test)) causes.set(test, cuesFor(outline, test));
        follow(causes.get(test) ?? [], [...served, test], entered);
      }
      const interludes = states.includes(mainState)
        ? []
        : states.filter((at) => !route.mainStates[at] && !entered.includes(at));
      for (const state of interludes) follow(targetsInto(outline, state), served, [...entered, state]);
    }
  };
  follow(targetsOut(route, mainState), [], []);
  for (const door of doorsIn(outline, mainState)) {
    depths.set(door, 1);
    // It is listed twice so that what opens it lies one depth below it.
    follow(cuesFor(outline, door), [door, door], []);
  }

  const at = (depth: number): Test[] => [...depths.keys()].filter((test) => depths.get(test) === depth).slice(0, MOST);
  return {
    tests: Array.from({ length: DEPTH }, (_, depth) => at(depth)),
    touches: [...touches.values()].slice(0, MOST),
  };
}

/** Things that stop the player and can be taken out of play. No test says so, but they are likely in the way. */
function doorsIn(outline: Outline, mainState: number): Test[] {
  const avatars = new Set(avatarsIn(outline, mainState));
  const sites = outline.sitesIn[mainState];
  const doing = (wanted: string): Site[] => sites.filter(({ effects }) => effects.some(({ type }) => type === wanted));
  const mortal = new Set(doing("die").flatMap(({ selves }) => selves));
  const doors = doing("stick")
    .flatMap(({ rule, selves }) =>
      rule && !rule.edges && avatars.has(selves[0]) ? outline.objectIndex.matching(rule) : [],
    )
    .filter((object) => mortal.has(object) && !avatars.has(object));
  return doors.length > 0 && doors.length <= MOST ? [{ selves: [...new Set(doors)], sign: -1, threshold: 0 }] : [];
}

/** Motion comes and goes from frame to frame, so it is no measure of progress. */
function isFleeting({ value = 0 }: Test): boolean {
  return referencesIn(value).some(({ op, name }) => op === "object" && FLEETING.includes(name));
}

function cuesFor(outline: Outline, test: Test): Target[] {
  const { value, selves } = test;
  const ownersOf = (reference: Reference, own: readonly number[]): readonly number[] =>
    reference.op === "global" || reference.owner === "self" ? own : outline.objectIndex.named(reference.owner);
  const among = (objects: readonly number[]): ((others: readonly number[]) => boolean) => {
    const set = new Set(objects);
    return (others) => others.some((other) => set.has(other));
  };

  /** A middle and a corner change together. */
  const changedBy = ({ op, name }: Reference): string =>
    op === "object" && isPlace(outline.definition, name) ? name.slice(-1) : name;

  const isCounted = among(selves);
  const read = referencesIn(value ?? 0).map((reference) => ({ reference, owns: among(ownersOf(reference, selves)) }));
  const helps = (effect: Effect): boolean => {
    const { variable } = effect;
    if (value === undefined) return effect.type === "die" && isCounted(effect.selves);
    if (!variable) return false;
    return read.some(({ reference, owns }) => {
      if (reference.op !== variable.op || changedBy(reference) !== changedBy(variable)) return false;
      if (variable.op === "object" && variable.owner !== "other" && !owns(ownersOf(variable, effect.selves)))
        return false;
      return reference !== value || reference.name !== variable.name || movesToward(effect, test);
    });
  };
  return outline.sites.flatMap((site) => site.effects.filter(helps).map(({ tests }) => ({ site, tests })));
}

function movesToward({ type, amount }: Effect, { sign, threshold }: Test): boolean {
  if (type !== "set") return (type === "inc" ? sign : -sign) * (typeof amount === "number" ? amount : 1) > 0;
  if (typeof amount !== "number") return true;
  return typeof threshold === "number" ? sign * (amount - threshold) >= 0 : sign > 0 === amount > 0;
}
