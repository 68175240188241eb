// A game as a flat list of the places where commands run, and of what each may do.

import { boundKeysOf, type GameDefinition, type Source } from "@tagcade/core";
import { type Effect, effectsOf } from "./effects.js";
import { enters } from "./entries.js";
import { indexObjects, type ObjectIndex } from "./object-index.js";
import { addTo, type Condition, type Expression, type Rule } from "./parts.js";
import { type Test, testsIn } from "./tests.js";

/** A place where commands run. */
export interface Site {
  readonly kind: "rule" | "condition" | "key" | "timer" | "when" | "sequence";
  readonly source: Source;
  /** The states in which it can. */
  readonly states: readonly number[];
  readonly selves: readonly number[];
  /** Its own tests. */
  readonly tests: readonly Test[];
  readonly effects: readonly Effect[];
  readonly rule?: Rule;
  readonly key?: string;
  readonly if?: Expression | undefined;
}

export interface Outline {
  readonly definition: GameDefinition;
  readonly objectIndex: ObjectIndex;
  /** The names of the states that are kept out of. Nothing is listed as running in one. */
  readonly avoided: ReadonlySet<string | undefined>;
  readonly sites: readonly Site[];
  /** The other sites: those that run only in an avoided state, or always lead into one. */
  readonly barred: readonly Site[];
  /** For each state, the sites that can run in it. One that is barred does nothing but lead into an avoided state. */
  readonly sitesIn: readonly (readonly Site[])[];
  /** For each state, the objects that it shows. */
  readonly shown: readonly ReadonlySet<number>[];
  /** For each state, what each of its keys runs. */
  readonly boundKeys: ReturnType<typeof boundKeysOf>;
  readonly stateNamed: ReadonlyMap<string | undefined, number>;
}

export function outlineOf(definition: GameDefinition, avoid: readonly string[] = []): Outline {
  const objectIndex = indexObjects(definition);

  const avoided = new Set<string | undefined>(avoid);
  const sites: Site[] = [];
  const barred: Site[] = [];
  const sitesIn = definition.states.map((): Site[] => []);
  const add = (
    kind: Site["kind"],
    { source, commands, if: test }: Pick<Rule, "source" | "commands" | "if">,
    rest: Pick<Site, "states"> & Partial<Site>,
  ): void => {
    const { selves = [] } = rest;
    const tests = [...(rest.tests ?? []), ...testsIn(test, selves)];
    const effects = effectsOf(definition, objectIndex, commands, { selves, tests, within: [] });
    const states = rest.states.filter((state) => !avoided.has(definition.states[state].name));
    const site: Site = { ...rest, kind, source, states, selves, tests, effects, if: test };
    // A sequence may do much of use before it gets that far.
    const isDeadEnd = kind !== "sequence" && enters(commands, avoided);
    (isDeadEnd || (states.length === 0 && rest.states.length > 0) ? barred : sites).push(site);
    const left = isDeadEnd ? { ...site, effects: effects.filter(({ state }) => avoided.has(state)) } : site;
    for (const state of states) sitesIn[state].push(left);
  };
  const addWaiting = (
    { whens = [], sequences = [] }: GameDefinition["states" | "roles"][number],
    place: Pick<Site, "states" | "selves">,
  ): void => {
    for (const when of whens) add("when", when, { ...place, tests: testsIn(when.test, place.selves) });
    for (const sequence of sequences) add("sequence", sequence, place);
  };

  const shown = definition.states.map(({ shows }) => new Set(shows.flatMap((name) => objectIndex.named(name))));
  const showing = new Map<number, number[]>();
  definition.states.forEach(({ inputs, conditions, timers }, state) => {
    const states = [state];
    for (const input of inputs) add("key", input, { states, key: input.key });
    for (const condition of conditions)
      add("condition", condition, { states, tests: [testOf(condition, objectIndex)] });
    for (const timer of timers) add("timer", timer, { states });
    addWaiting(definition.states[state], { states, selves: [] });
    for (const role of objectIndex.rolesOf([...shown[state]])) {
      addTo(showing, role, state);
      for (const input of definition.roles[role].inputs ?? []) {
        const selves = objectIndex.ofRole(role).filter((object) => shown[state].has(object));
        for (const key of input.keys) add("key", input, { states, key, selves });
      }
    }
  });
  definition.roles.forEach(({ rules, timers }, role) => {
    const place = { states: showing.get(role) ?? [], selves: objectIndex.ofRole(role) };
    for (const rule of rules) add("rule", rule, { ...place, rule });
    for (const timer of timers) add("timer", timer, place);
    addWaiting(definition.roles[role], place);
  });

  const stateNamed = new Map(definition.states.map(({ name }, index) => [name, index]));
  const boundKeys = boundKeysOf(definition);
  return { definition, objectIndex, avoided, sites, barred, sitesIn, shown, boundKeys, stateNamed };
}

function testOf(condition: Condition, objectIndex: ObjectIndex): Test {
  const { test, threshold, variable: name = "" } = condition;
  const selects = condition.class !== undefined || condition.object !== undefined;
  const selves = selects ? objectIndex.matching(condition) : [];
  if (test === "remaining") return { selves, sign: -1, threshold };
  const value: Expression = selects ? { op: "object", owner: "self", name } : { op: "global", name };
  return { value, selves, sign: test === "atleast" ? 1 : -1, threshold };
}

/** Whether it starts the whole game again. */
export function restarts({ effects, selves, tests }: Site): boolean {
  if (
    effects.some(
      (effect) => effect.type === "restart" && effect.tests.length === tests.length && effect.within.length === 0,
    )
  )
    return true;
  return (
    selves.length === 0 &&
    effects.some((effect) => effect.type === "reset" && !effect.object && effect.selves.length === 0)
  );
}
