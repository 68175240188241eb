// Works back from what should happen to what brings it about: a test, to the commands that change what it reads, to
// the tests and touches that run those commands.

import { avatarsIn } from "./avatars.js";
import type { Deed, Outline, Site, Test } from "./outline.js";
import { type Reference, type Rule, referencesIn } from "./parts.js";
import { type Cue, cuesInto, cuesOut, type Route } from "./route.js";

/** One of `selves` should meet one of `others`, or one of the area's `edges`. */
export interface Touch {
  readonly selves: readonly number[];
  readonly others: readonly number[];
  readonly edges: NonNullable<Rule["edges"]>;
}

export interface Leads {
  /** The cues' own tests, then the tests behind those, and so on. */
  readonly tests: readonly (readonly Test[])[];
  readonly touches: readonly Touch[];
}

const DEPTH = 4;
/** Of tests at one depth, and of touches. Each is measured after every move. */
const MOST = 8;
/** Of cues followed, since they can branch without end. */
const EFFORT = 500;

export function leadsFrom(outline: Outline, route: Route, home: number): Leads {
  const depths = new Map<Test, number>();
  const touches = new Map<object, Touch>();
  const causes = new Map<Test, Cue[]>();
  let effort = 0;

  /** `served` holds the tests that these cues are meant to bring about, and `entered` the interludes on the way. */
  const follow = (cues: readonly Cue[], served: readonly Test[], entered: readonly number[]): void => {
    for (const { site, tests } of cues.slice(0, 4 * MOST)) {
      if (effort++ > EFFORT) return;
      const { rule, selves, states } = site;
      if (rule)
        touches.set(site, { selves, others: rule.edges ? [] : outline.cast.matching(rule), edges: rule.edges ?? [] });
      const own = served.length < DEPTH ? tests.filter((test) => !served.includes(test) && !isFleeting(test)) : [];
      for (const test of own) {
        // A test that is both wanted and a step toward another, such as clearing one round of three, counts as the step.
        depths.set(test, Math.max(served.length, depths.get(test) ?? 0));
        if (!causes.has(test)) causes.set(test, cuesFor(outline, test));
        follow(causes.get(test) ?? [], [...served, test], entered);
      }
      const interludes = states.includes(home) ? [] : states.filter((at) => !route.homes[at] && !entered.includes(at));
      for (const state of interludes) follow(cuesInto(outline, state), served, [...entered, state]);
    }
  };
  follow(cuesOut(route, home), [], []);
  for (const door of doorsIn(outline, home)) {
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
function doorsIn(outline: Outline, home: number): Test[] {
  const avatars = new Set(avatarsIn(outline, home));
  const sites = outline.sitesIn[home];
  const doing = (wanted: string): Site[] => sites.filter(({ deeds }) => deeds.some(({ type }) => type === wanted));
  const mortal = new Set(doing("die").flatMap(({ selves }) => selves));
  const doors = doing("stick")
    .flatMap(({ rule, selves }) => (rule && !rule.edges && avatars.has(selves[0]) ? outline.cast.matching(rule) : []))
    .filter((object) => mortal.has(object) && !avatars.has(object));
  return doors.length > 0 && doors.length <= MOST ? [{ selves: [...new Set(doors)], sign: -1, threshold: 0 }] : [];
}

/** Motion comes and goes from frame to frame, so it is no measure of progress. */
function isFleeting({ value = 0 }: Test): boolean {
  return referencesIn(value).some(({ op, name }) => op === "object" && /^(v[xy]$|blocked\.)/.test(name));
}

function cuesFor(outline: Outline, test: Test): Cue[] {
  const { value, selves } = test;
  const ownersOf = (reference: Reference, own: readonly number[]): readonly number[] =>
    reference.op === "global" || reference.owner === "self" ? own : outline.cast.named(reference.owner);
  const among = (objects: readonly number[]): ((others: readonly number[]) => boolean) => {
    const set = new Set(objects);
    return (others) => others.some((other) => set.has(other));
  };

  const isCounted = among(selves);
  const read = referencesIn(value ?? 0).map((reference) => ({ reference, owns: among(ownersOf(reference, selves)) }));
  const helps = (deed: Deed): boolean => {
    const { variable } = deed;
    if (value === undefined) return deed.type === "die" && isCounted(deed.selves);
    if (!variable) return false;
    return read.some(({ reference, owns }) => {
      if (reference.op !== variable.op || reference.name !== variable.name) return false;
      if (variable.op === "object" && variable.owner !== "other" && !owns(ownersOf(variable, deed.selves)))
        return false;
      return reference !== value || movesToward(deed, test);
    });
  };
  return outline.sites.flatMap((site) => site.deeds.filter(helps).map(({ tests }) => ({ site, tests })));
}

function movesToward({ type, amount }: Deed, { sign, threshold }: Test): boolean {
  if (type !== "set") return (type === "inc" ? sign : -sign) * (typeof amount === "number" ? amount : 1) > 0;
  if (typeof amount !== "number") return true;
  return typeof threshold === "number" ? sign * (amount - threshold) >= 0 : sign > 0 === amount > 0;
}
