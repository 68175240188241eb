import type { Action, Role, Rule, Timer } from "@tagcade/model";
import { overlapsClass } from "../collisions/overlap.js";
import { lookIndexOf } from "../objects/look.js";
import { maskOfSides, SIDE_NAMES } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { compileCommands } from "./compile-commands.js";
import { compileValue } from "./compile-value.js";
import type { CompiledAction, CompiledRole, CompiledRule, CompiledTimer, Held } from "./program.js";
import { compileLookName } from "./selector.js";
import { hasVerb } from "./uses-verb.js";
import type { Site } from "./verb.js";

type Filter = NonNullable<CompiledRule["passes"]>;

/** Compiles a role once for all its objects, of which `sample` is one. */
export function compileRole(sim: Simulation, { rules, actions, timers }: Role, sample: number): CompiledRole {
  const edgesWhere = (test: (rule: Rule) => boolean): number =>
    maskOfSides(rules.filter(test).flatMap(({ edges = [] }) => edges));
  const compiled = actions.map((action) => compileAction({ sim, sample, place: "action" }, action));
  return {
    walks: [0, 1].map((axis) => compiled.some(({ moves }) => moves[axis].length > 0)),
    stickyEdges: edgesWhere(({ commands }) => hasVerb(commands, "stick")),
    wrappingEdges: edgesWhere(({ commands }) => hasVerb(commands, "wrap")),

    edgeRules: rules.filter(({ edges }) => edges).map((rule) => compileRule({ sim, sample, place: "edge" }, rule)),
    touchRules: rules.filter(({ edges }) => !edges).map((rule) => compileRule({ sim, sample, place: "touch" }, rule)),
    actions: compiled,
    timers: timers.map((timer) => compileTimer({ sim, sample, place: "timer" }, timer)),
  };
}

function onlyWraps({ commands, sprite, slower, faster, unless }: Rule): boolean {
  return commands.length === 1 && commands[0].type === "wrap" && (sprite ?? slower ?? faster ?? unless) === undefined;
}

export function compileTimer(site: Site, { repeats, seconds, commands, source }: Timer): CompiledTimer {
  return {
    repeats,
    seconds: compileValue(site.sim, seconds, site.sample, source),
    run: compileCommands(site, commands),
  };
}

function compileAction(site: Site, { commands }: Action): CompiledAction {
  const held: Held = { moves: [[], []], ways: [], turns: [], pushes: [] };
  const run = compileCommands({ ...site, held }, commands);
  const holds = [...held.moves, held.turns, held.pushes].some(({ length }) => length > 0);
  // Only a move does anything at the moment when its hold begins.
  return { ...held, holds, run, takeUp: compileCommands(site, commands, ["move"]) };
}

function compileRule(around: Site, rule: Rule): CompiledRule {
  const site = { ...around, oneSided: rule.sides !== undefined };
  const { catalogue, count } = site.sim;
  const { start, end } = rule.object === undefined ? { start: 0, end: count } : catalogue.span(rule.object);
  const hasLook = rule.sprite === undefined ? undefined : compileLookTest(site.sim, rule.sprite);
  const filters = [...(hasLook ? [hasLook] : []), ...compileFilters(site, rule)];
  return {
    sides: maskOfSides(rule.edges ?? rule.sides ?? SIDE_NAMES),
    class: catalogue.classNamed(rule.class),
    start,
    end,
    unless: catalogue.classNamed(rule.unless),
    passes:
      filters.length === 0 ? undefined : filters.reduce((a, b) => (self, speed) => a(self, speed) && b(self, speed)),
    hasLook,
    carries: hasVerb(rule.commands, "carry"),
    onlyWraps: onlyWraps(rule),
    run: compileCommands(site, rule.commands),
    stick: hasVerb(rule.commands, "stick") ? compileCommands(site, rule.commands, ["stick"]) : undefined,
    source: rule.source,
  };
}

function compileLookTest(sim: Simulation, sprite: string): (self: number) => boolean {
  const lookIn = compileLookName(sim, sprite);
  return (self) => lookIndexOf(sim, self) === lookIn(self);
}

function compileFilters({ sim, sample }: Site, { slower, faster, unless, source }: Rule): Filter[] {
  const filters: Filter[] = [];
  if (slower !== undefined) {
    const limit = compileValue(sim, slower, sample, source);
    filters.push((self, speed) => speed < limit(self));
  }
  if (faster !== undefined) {
    const limit = compileValue(sim, faster, sample, source);
    filters.push((self, speed) => speed >= limit(self));
  }
  if (unless !== undefined) {
    const shelter = sim.catalogue.classNamed(unless);
    filters.push((self) => !overlapsClass(sim, self, shelter));
  }
  return filters;
}
