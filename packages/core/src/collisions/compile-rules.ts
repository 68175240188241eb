import type { GameDefinition, Rule } from "@tagcade/model";
import { maskOfSides, SIDE_NAMES } from "../bodies/sides.js";
import type { Compiler } from "../commands/compiler.js";
import type { Site, VerbName } from "../commands/verb.js";
import { hasVerb, perRole } from "../definition/uses.js";
import type { Values } from "../values/values.js";
import { type Collisions, type CompiledRule, rulesOf } from "./collisions.js";
import { BUSY, RULED } from "./edge-needs.js";
import { overlapsClass } from "./overlap.js";

type Filter = NonNullable<CompiledRule["passes"]>;

function onlyWraps({ commands, sprite, slower, faster, unless, if: guard }: Rule): boolean {
  return (
    commands.length === 1 &&
    commands[0].type === "wrap" &&
    (sprite ?? slower ?? faster ?? unless ?? guard) === undefined
  );
}

/** Compiles each role's rules once, for all its objects. */
export function compileRules(
  collisions: Collisions,
  definition: GameDefinition,
  values: Values,
  compiler: Compiler,
): void {
  const { bodies, looks, names, edgeNeeds } = collisions;

  function compileLookTest(sprite: string): (self: number) => boolean {
    const lookIn = looks.finder(sprite);
    return (self) => looks.indexOf(self) === lookIn(self);
  }

  function compileFilters({ slower, faster, unless, source }: Rule, sample: number): Filter[] {
    const filters: Filter[] = [];
    if (slower !== undefined) {
      const limit = values.compile(slower, sample, source);
      filters.push((self, speed) => speed < limit(self));
    }
    if (faster !== undefined) {
      const limit = values.compile(faster, sample, source);
      filters.push((self, speed) => speed >= limit(self));
    }
    if (unless !== undefined) {
      const shelter = names.classNamed(unless);
      filters.push((self) => !overlapsClass(collisions, self, shelter));
    }
    return filters;
  }

  function compileRule(rule: Rule, sample: number): CompiledRule {
    const site: Site = { place: rule.edges ? "edge" : "touch", sample, isOneSided: rule.sides !== undefined };
    const { start, end } = rule.object === undefined ? { start: 0, end: bodies.count } : names.span(rule.object);
    const hasLook = rule.sprite === undefined ? undefined : compileLookTest(rule.sprite);
    const allows = values.compileGuard(rule, sample);
    const filters = [hasLook, ...compileFilters(rule, sample), allows].filter((filter) => filter !== undefined);
    return {
      sides: maskOfSides(rule.edges ?? rule.sides ?? SIDE_NAMES),
      class: names.classNamed(rule.class),
      start,
      end,
      unless: names.classNamed(rule.unless),
      passes:
        filters.length === 0 ? undefined : filters.reduce((a, b) => (self, speed) => a(self, speed) && b(self, speed)),
      hasLook,
      allows,
      carries: hasVerb(rule.commands, "carry"),
      onlyWraps: onlyWraps(rule),
      run: compiler.compile(site, rule.commands),
      stick: hasVerb(rule.commands, "stick") ? compiler.compile(site, rule.commands, "stick") : undefined,
      source: rule.source,
    };
  }

  collisions.rules = perRole(definition, ({ rules }, sample) => {
    const edgesWith = (verb: VerbName): number =>
      maskOfSides(rules.flatMap(({ commands, edges = [] }) => (hasVerb(commands, verb) ? edges : [])));
    return {
      edgeRules: rules.filter(({ edges }) => edges).map((rule) => compileRule(rule, sample)),
      touchRules: rules.filter(({ edges }) => !edges).map((rule) => compileRule(rule, sample)),
      stickyEdges: edgesWith("stick"),
      wrappingEdges: edgesWith("wrap"),
    };
  });
  for (let object = 0; object < bodies.count; object++) {
    for (const rule of rulesOf(collisions, object).edgeRules)
      edgeNeeds[object] |= rule.sides * (rule.onlyWraps && names.blockOf[object] < 0 ? RULED : RULED | BUSY);
  }
}
