// A game as a flat list of the places where commands run, and of what each may do.

import { boundKeysOf, commandNamed, type GameDefinition, type Source } from "@tagcade/core";
import { indexObjects, type ObjectIndex } from "./object-index.js";
import { addTo, type Command, type Condition, type Expression, type Operands, type Rule } from "./parts.js";

/** A comparison that a condition or an `<if>` makes. */
export interface Test {
  /** With none, the count of `selves` in play is tested. */
  readonly value?: Expression;
  /** The objects that `self` may be. */
  readonly selves: readonly number[];
  /** 1 if the value must rise to the threshold, and -1 if it must fall to it. */
  readonly sign: 1 | -1;
  readonly threshold: Expression;
}

/** A command, with each `<if>` and `<trigger>` opened out. */
export interface Effect extends Operands {
  readonly type: string;
  readonly selves: readonly number[];
  /** What must hold for it to run. */
  readonly tests: readonly Test[];
}

/** A place where commands run. */
export interface Site {
  readonly kind: "rule" | "condition" | "key" | "timer";
  readonly source: Source;
  /** The states in which it can. */
  readonly states: readonly number[];
  readonly selves: readonly number[];
  /** A condition's own test. */
  readonly tests: readonly Test[];
  readonly effects: readonly Effect[];
  readonly rule?: Rule;
  readonly key?: string;
}

export interface Outline {
  readonly definition: GameDefinition;
  readonly objectIndex: ObjectIndex;
  readonly sites: readonly Site[];
  /** For each state, the sites that can run in it. */
  readonly sitesIn: readonly (readonly Site[])[];
  /** For each state, the objects that it shows. */
  readonly shown: readonly ReadonlySet<number>[];
  /** For each state, what each of its keys runs. */
  readonly boundKeys: ReturnType<typeof boundKeysOf>;
  readonly stateNamed: ReadonlyMap<string | undefined, number>;
}

export function outlineOf(definition: GameDefinition): Outline {
  const objectIndex = indexObjects(definition);

  const effectsOf = (commands: readonly Command[], selves: readonly number[], tests: readonly Test[]): Effect[] =>
    commands.flatMap(({ type, value }): Effect[] => {
      // The value of a plug-in's verb may be anything.
      const operands = (commandNamed(type) ? value : {}) as Operands;
      if (type === "if") {
        const [passed, failed] = testsOfIf(operands, selves);
        return [
          ...effectsOf(operands.commands ?? [], selves, [...tests, ...passed]),
          ...effectsOf(operands.otherwise ?? [], selves, [...tests, ...failed]),
        ];
      }
      if (type !== "trigger") return [{ ...operands, type, selves, tests }];
      const objects = objectIndex.named(operands.object ?? "");
      return objectIndex.rolesOf(objects).flatMap((role) => {
        const action = definition.roles[role].actions.find(({ name }) => name === operands.action);
        const actors = objects.filter((object) => definition.objects[object].role === role);
        return effectsOf(action?.commands ?? [], actors, tests);
      });
    });

  const sites: Site[] = [];
  const add = (
    kind: Site["kind"],
    { source, commands }: Pick<Rule, "source" | "commands">,
    rest: Pick<Site, "states"> & Partial<Site>,
  ): void => {
    const { selves = [], tests = [] } = rest;
    sites.push({ ...rest, kind, source, selves, tests, effects: effectsOf(commands, selves, tests) });
  };

  const shown = definition.states.map(({ shows }) => new Set(shows.flatMap((name) => objectIndex.named(name))));
  const showing = new Map<number, number[]>();
  definition.states.forEach(({ inputs, conditions, timers }, state) => {
    const states = [state];
    for (const input of inputs) add("key", input, { states, key: input.key });
    for (const condition of conditions)
      add("condition", condition, { states, tests: [testOf(condition, objectIndex)] });
    for (const timer of timers) add("timer", timer, { states });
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
  });

  const sitesIn = definition.states.map((): Site[] => []);
  for (const site of sites) for (const state of site.states) sitesIn[state].push(site);
  const stateNamed = new Map(definition.states.map(({ name }, index) => [name, index]));
  return { definition, objectIndex, sites, sitesIn, shown, boundKeys: boundKeysOf(definition), stateNamed };
}

function testOf(condition: Condition, objectIndex: ObjectIndex): Test {
  const { test, threshold, variable: name = "" } = condition;
  const selects = condition.class !== undefined || condition.object !== undefined;
  const selves = selects ? objectIndex.matching(condition) : [];
  if (test === "remaining") return { selves, sign: -1, threshold };
  const value: Expression = selects ? { op: "object", owner: "self", name } : { op: "global", name };
  return { value, selves, sign: test === "atleast" ? 1 : -1, threshold };
}

/** The tests of its commands, and of its `<else>`. What lies outside a range has no one direction, and so no test. */
function testsOfIf({ value = 0, atleast, atmost }: Operands, selves: readonly number[]): [Test[], Test[]] {
  const passed: Test[] = [];
  if (atleast !== undefined) passed.push({ value, selves, sign: 1, threshold: atleast });
  if (atmost !== undefined) passed.push({ value, selves, sign: -1, threshold: atmost });
  const opposite = ({ sign, threshold }: Test): Test => ({
    value,
    selves,
    sign: sign > 0 ? -1 : 1,
    threshold: { op: "-", args: [threshold, sign] },
  });
  return [passed, passed.length === 1 ? passed.map(opposite) : []];
}

/** Whether it starts the whole game again. */
export function restarts({ effects, selves }: Site): boolean {
  return (
    selves.length === 0 &&
    effects.some((effect) => effect.type === "reset" && !effect.object && effect.selves.length === 0)
  );
}
