import type { CompiledRule, Run } from "../commands/program.js";
import { emit } from "../faults.js";
import { SIDE_NAMES } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { FRAME } from "../state/fields.js";

/** Whether a rule applies on the side being touched. `speed` is the object's before its rules began. */
export function applies(sim: Simulation, rule: CompiledRule, self: number, speed: number): boolean {
  return (rule.sides & (1 << sim.side)) !== 0 && (rule.passes === undefined || rule.passes(self, speed));
}

/** Runs a rule's commands, or only some of them, after telling those who watch. */
export function runRule(sim: Simulation, rule: CompiledRule, self: number, run: Run = rule.run): void {
  if (sim.listeners.length > 0) {
    const { objects } = sim.definition;
    emit(sim, {
      type: "rule",
      frame: sim.header[FRAME],
      source: rule.source,
      object: objects[self].name,
      side: SIDE_NAMES[sim.side],
      ...(sim.other >= 0 && { other: objects[sim.other].name }),
    });
  }
  run(self);
}
