// Tells which element gave each of an object's starting values. It follows the loader's rules of inheritance, and a
// test holds it to the loader's values.

import type { Expression, ObjectDefinition, TreeNode } from "@tagcade/loader";
import { childOf, childrenOf, fieldOf } from "./nodes.js";
import { spriteOrigins } from "./sprite-origins.js";
import { stepsOf } from "./steps.js";
import type { Origin, Term } from "./terms.js";

const AXES = ["x", "y"] as const;

/**
 * `givers` are the groups around the object, outermost first, and then its own `<member>` or `<object>`.
 * `siblings` are all that this last one became.
 */
export function originsOf(
  object: ObjectDefinition,
  givers: readonly TreeNode[],
  siblings: readonly ObjectDefinition[],
): Origin[] {
  const all = (find: (giver: TreeNode) => TreeNode | TreeNode[] | undefined): Term[] =>
    givers.flatMap((giver) => [find(giver) ?? []].flat().map((node) => ({ node, giver })));
  const innermost = (...path: string[]): Term[] =>
    all((giver) => path.reduce<TreeNode | undefined>(childOf, giver)).slice(-1);
  const listed = (holder: string, tag: string): Term[] => all((giver) => childrenOf(childOf(giver, holder), tag));
  const lastNamed = (terms: Term[]): Map<string | undefined, Term> =>
    new Map(terms.map((term) => [fieldOf(term.node, "name"), term]));
  const origin = (label: string, value: Expression | string | boolean | undefined, terms: Term[]): Origin[] =>
    terms.length > 0 ? [{ label, value, terms }] : [];

  const steps = stepsOf(object, givers, siblings);
  const variables = lastNamed(listed("variables", "variable"));
  const classed = all((giver) => (fieldOf(giver, "class") === undefined ? undefined : giver)).slice(-1);
  const lockstep = all((giver) => childOf(childOf(giver, "collisions"), "lockstep")).filter(({ node }) => node.value);
  return [
    ...AXES.flatMap((axis) => {
      const start = all((giver) => childOf(giver, axis) ?? childOf(childOf(giver, "position"), axis)).slice(-1);
      return origin(axis, object.position[axis], [...start, ...steps[axis]]);
    }),
    ...AXES.flatMap((axis) => origin(`v${axis}`, object.velocity[axis], innermost("velocity", axis))),
    ...AXES.flatMap((axis) =>
      origin(`acceleration ${axis}`, object.acceleration?.[axis], innermost("acceleration", axis)),
    ),
    ...(["heading", "drag", "facing", "hidden", "fixed"] as const).flatMap((tag) =>
      origin(tag, object[tag] ?? false, innermost(tag)),
    ),
    ...origin("class", object.class, classed),
    ...object.variables.flatMap(({ name, value }) => origin(name, value, [variables.get(name) ?? []].flat())),
    ...spriteOrigins(object, givers),
    ...origin("animation", object.animation?.interval, innermost("animation", "interval")),
    ...origin("collides", object.collisions.enabled, innermost("collisions", "enabled")),
    ...origin("collides as", object.collisions.type, innermost("collisions", "type")),
    ...origin("lockstep", true, lockstep.slice(0, 1)),
    ...listed("collisions", "collision").flatMap((term) => origin("rule", undefined, [term])),
    ...[...lastNamed(listed("actions", "action"))].flatMap(([name, term]) => origin("action", name, [term])),
    ...listed("timers", "timer").flatMap((term) => origin("timer", undefined, [term])),
    ...all((giver) => childrenOf(giver, "actor"))
      .filter((term, at, terms) => !terms.slice(at + 1).some((later) => sameName(later, term)))
      .flatMap((term) => origin("actor", fieldOf(term.node, "name"), [term])),
  ];
}

function sameName(a: Term, b: Term): boolean {
  return fieldOf(a.node, "name") !== undefined && fieldOf(a.node, "name") === fieldOf(b.node, "name");
}
