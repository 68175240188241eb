import { SIDE_NAMES } from "../bodies/sides.js";
import type { Run } from "../commands/verb.js";
import type { Collisions, CompiledRule } from "./collisions.js";

/** Whether a rule applies on the side being touched. `speed` is the object's before its rules began. */
export function applies({ cause }: Collisions, rule: CompiledRule, self: number, speed: number): boolean {
  return (rule.sides & (1 << cause.side)) !== 0 && (rule.passes === undefined || rule.passes(self, speed));
}

/** Runs a rule's commands, or only some of them, after telling those who watch. */
export function runRule(
  { events, names, cause }: Collisions,
  rule: CompiledRule,
  self: number,
  run: Run = rule.run,
): void {
  if (events.isWatched) {
    events.emit({
      type: "rule",
      frame: events.frame,
      source: rule.source,
      object: names.nameOf(self),
      side: SIDE_NAMES[cause.side],
      ...(cause.other >= 0 && { other: names.nameOf(cause.other) }),
    });
  }
  run(self);
}
