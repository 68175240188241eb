import type { Report } from "../diagnostics/report.js";
import type { Test } from "./object-sets.js";
import { nameFor, type Survey, targetsOf } from "./survey.js";

/** Warns of a rule that no object that has it, or none that it selects, ever has the collisions for. */
export function checkDisabledRules(survey: Survey, report: Report): void {
  // These two switch a shot's collisions on, whatever its file says.
  const isFired = targetsOf(survey, ["fire", "release"]);
  const canTakePart: Test = (object) => object.collisions.enabled || isFired(object);
  for (const { rule, roles, commands } of survey.scripts) {
    if (!rule || commands.length === 0) continue;
    const selects = (rule.object ?? rule.class) !== undefined;
    const sides = [survey.ofRoles(roles), ...(selects ? [survey.selected(rule)] : [])];
    const [disabled] = sides.find((set) => !set.find(canTakePart))?.objects ?? [];
    if (!disabled) continue;
    const what = rule.edges ? "edge rule" : "rule";
    const message = `this ${what} never runs: the collisions of ${nameFor(disabled)} are disabled; give it <enabled>true</enabled>`;
    report.add("disabled-rule", rule.source, message);
  }
}
