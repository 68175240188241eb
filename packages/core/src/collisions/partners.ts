import { NO_CLASS } from "../definition/names.js";
import { type Collisions, type CompiledRule, rulesOf } from "./collisions.js";

export const touchRulesOf = (collisions: Collisions, object: number): readonly CompiledRule[] =>
  rulesOf(collisions, object).touchRules;

/** Whether a touch rule's `class` and `object` match the other object. */
export function selects(collisions: Collisions, rule: CompiledRule, other: number): boolean {
  return (
    other >= rule.start &&
    other < rule.end &&
    (rule.class === NO_CLASS || rule.class === collisions.names.classOf[other])
  );
}

function seeks(collisions: Collisions, object: number, other: number): boolean {
  for (const rule of touchRulesOf(collisions, object)) if (selects(collisions, rule, other)) return true;
  return false;
}

/** Whether two objects can ever touch: one has a rule that selects the other, and they are not in one block. */
export function arePartners(collisions: Collisions, a: number, b: number): boolean {
  const { blockOf } = collisions.names;
  return (
    a !== b && (blockOf[a] < 0 || blockOf[a] !== blockOf[b]) && (seeks(collisions, a, b) || seeks(collisions, b, a))
  );
}

const isAllowed = ({ hooks }: Collisions, { allows }: CompiledRule, object: number, other: number): boolean =>
  !allows || hooks.foresee?.(allows, object, other) === true;

/** Whether any rule of an object sticks to another. The search keeps what follows from this, so no `if` counts. */
export function mayStickTo(collisions: Collisions, object: number, other: number): boolean {
  for (const rule of touchRulesOf(collisions, object)) if (rule.stick && selects(collisions, rule, other)) return true;
  return false;
}

/** Whether an object has a rule that now sticks to another on one of these sides, given as a mask. */
export function sticksTo(collisions: Collisions, object: number, other: number, sides: number): boolean {
  for (const rule of touchRulesOf(collisions, object))
    if (
      rule.stick &&
      rule.sides & sides &&
      selects(collisions, rule, other) &&
      isAllowed(collisions, rule, object, other)
    )
      return true;
  return false;
}

/** Whether an object, in its present look, sticks to another on one side. */
export function isStoppedBy(collisions: Collisions, object: number, other: number, side: number): boolean {
  return touchRulesOf(collisions, object).some((rule) => rule.stick && meets(collisions, rule, object, other, side));
}

/** Whether, in the same way, it is carried by the other. */
export function isCarriedBy(collisions: Collisions, object: number, other: number, side: number): boolean {
  return touchRulesOf(collisions, object).some((rule) => rule.carries && meets(collisions, rule, object, other, side));
}

function meets(collisions: Collisions, rule: CompiledRule, object: number, other: number, side: number): boolean {
  return (
    (rule.sides & (1 << side)) !== 0 &&
    selects(collisions, rule, other) &&
    (rule.hasLook?.(object) ?? true) &&
    isAllowed(collisions, rule, object, other)
  );
}
