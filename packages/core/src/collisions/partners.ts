import type { CompiledRule } from "../commands/program.js";
import { NO_CLASS } from "../setup/catalogue.js";
import type { Simulation } from "../simulation.js";

export const touchRulesOf = (sim: Simulation, object: number): readonly CompiledRule[] =>
  sim.program.roles[sim.catalogue.roleOf[object]].touchRules;

/** Whether a touch rule's `class` and `object` match the other object. */
export function selects(sim: Simulation, rule: CompiledRule, other: number): boolean {
  return (
    other >= rule.start && other < rule.end && (rule.class === NO_CLASS || rule.class === sim.catalogue.classOf[other])
  );
}

function seeks(sim: Simulation, object: number, other: number): boolean {
  for (const rule of touchRulesOf(sim, object)) if (selects(sim, rule, other)) return true;
  return false;
}

/** Whether two objects can ever touch: one has a rule that selects the other, and they are not in one block. */
export function arePartners(sim: Simulation, a: number, b: number): boolean {
  const { blockOf } = sim.catalogue;
  return a !== b && (blockOf[a] < 0 || blockOf[a] !== blockOf[b]) && (seeks(sim, a, b) || seeks(sim, b, a));
}

/** Whether an object has a rule that sticks to another on one of these sides, given as a mask. */
export function sticksTo(sim: Simulation, object: number, other: number, sides: number): boolean {
  for (const rule of touchRulesOf(sim, object))
    if (rule.stick && rule.sides & sides && selects(sim, rule, other)) return true;
  return false;
}

/** Whether an object, in its present look, sticks to another on one side. */
export function isStoppedBy(sim: Simulation, object: number, other: number, side: number): boolean {
  return touchRulesOf(sim, object).some((rule) => rule.stick && meets(sim, rule, object, other, side));
}

/** Whether, in the same way, it is carried by the other. */
export function isCarriedBy(sim: Simulation, object: number, other: number, side: number): boolean {
  return touchRulesOf(sim, object).some((rule) => rule.carries && meets(sim, rule, object, other, side));
}

function meets(sim: Simulation, rule: CompiledRule, object: number, other: number, side: number): boolean {
  return (rule.sides & (1 << side)) !== 0 && selects(sim, rule, other) && (rule.hasLook?.(object) ?? true);
}
