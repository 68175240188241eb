// Works back from what should happen to what brings it about: a test, to the commands that change what it reads, to
// the tests and touches that run those commands.

import type { Deed, Outline, Test } from "./outline.js";
import { type Reference, referencesIn } from "./parts.js";
import type { Cue } from "./route.js";

/** Two sets of objects, one of each of which should meet. */
export type Touch = readonly [readonly number[], readonly number[]];

export interface Leads {
  /** The cues' own tests, then the tests behind those, and so on. */
  readonly tests: readonly (readonly Test[])[];
  readonly touches: readonly Touch[];
}

const DEPTH = 3;
/** Of tests at one depth, and of touches. Each is measured after every move. */
const MOST = 8;

export function leadsTo(outline: Outline, goal: readonly Cue[]): Leads {
  const seen = new Set<Test>();
  const tests: Test[][] = [];
  const touches = new Map<object, Touch>();
  for (let cues = goal; cues.length > 0; ) {
    for (const { site } of cues) {
      const { rule, selves } = site;
      if (rule && !rule.edges && touches.size < MOST) touches.set(site, [selves, outline.cast.matching(rule)]);
    }
    if (tests.length === DEPTH) break;
    const fresh = [...new Set(cues.flatMap((cue) => cue.tests))]
      .filter((test) => !seen.has(test) && !isFleeting(test))
      .slice(0, MOST);
    for (const test of fresh) seen.add(test);
    tests.push(fresh);
    cues = fresh.flatMap((test) => cuesFor(outline, test));
  }
  return { tests, touches: [...touches.values()] };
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
