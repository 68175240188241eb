import type { Report } from "../diagnostics/report.js";
import { SELF } from "../expressions/written.js";
import { among, type Test } from "./object-sets.js";
import { createRepeats } from "./repeats.js";
import { commandsOf, type Script, uses } from "./scripts.js";
import { nameFor, type Survey, startsOutOfPlay, targetsOf } from "./survey.js";

const BRINGERS = ["fire", "release", "reveal"] as const;

const resetsSelf = (script: Script): boolean => commandsOf(script, "reset").some(({ value }) => value.object === SELF);

/** Warns of an `<after>` timer of an object that dies and is brought in again, with no reset to wind the timer up. */
export function checkSpentTimers(survey: Survey, report: Report): void {
  // A steer outlasts a death, so once is enough. A change of state may lead to a reset of the game.
  const timers = survey.scripts.filter(
    (script) =>
      script.timer?.repeats === false &&
      script.roles.length > 0 &&
      script.commands.some(({ type }) => type !== "steer") &&
      !uses(script, "push", "pop") &&
      !resetsSelf(script),
  );
  if (timers.length === 0) return;

  // Twice over, for the blast of a shot that is itself fired again and again.
  const isRefilled = targetsOf(
    survey,
    BRINGERS,
    createRepeats(survey, () => false),
  );
  const isReused = targetsOf(survey, BRINGERS, createRepeats(survey, isRefilled));
  const isResetAtWill = targetsOf(survey, ["reset"], ({ action }, name) => name !== SELF || action !== undefined);
  const isEverReset = targetsOf(survey, ["reset"]);
  const diesForGood = among(() =>
    survey.scripts
      .filter((script) => uses(script, "die") && !uses(script, "push", "pop"))
      .map(({ roles }) => survey.ofRoles(roles)),
  );
  const isPooled: Test = (object) => startsOutOfPlay(object) && isReused(object) && !isResetAtWill(object);
  const isNeverWound: Test = (object) => isPooled(object) && diesForGood(object) && !isEverReset(object);

  for (const script of timers) {
    // A timer that ends its own object is spent by then, whatever a rule would have reset later.
    const object = survey.ofRoles(script.roles).find(uses(script, "die") ? isPooled : isNeverWound);
    if (!object || !script.timer) continue;
    const fault = `this <after> timer runs only once, however often ${nameFor(object)} is brought into play`;
    const fix = 'end it with <reset object="self"/> in place of <die/>, so that it comes back fresh';
    report.add("spent-timer", script.timer.source, `${fault}; ${fix}`);
  }
}
