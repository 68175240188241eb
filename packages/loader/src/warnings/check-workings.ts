import type { Defining } from "../game/defining.js";
import type { Expansion } from "../groups/expand.js";
import { checkDisabledRules } from "./disabled-rules.js";
import { checkHiddenProperties } from "./hidden-properties.js";
import { checkIdlePools } from "./idle-pools.js";
import { checkOverriddenLooks } from "./overridden-looks.js";
import { checkSpentTimers } from "./spent-timers.js";
import { createSurvey, type Surveyed } from "./survey.js";
import { checkFormulas, checkUnused, findUnreadable } from "./unreadable-names.js";

/** Warns of what is well formed and can never work. Where the game might work as written, each check keeps quiet. */
export function checkWorkings(game: Surveyed, expansion: Expansion, defining: Defining): void {
  const { report, scope } = defining;
  const unreadable = findUnreadable(expansion, defining);
  const spelt = checkFormulas(defining.formulas, unreadable, report);
  // What an error left out may be the very command that makes the rest work.
  if (report.failed()) return;
  const survey = createSurvey(game, expansion.names, scope);
  checkUnused(unreadable, spelt, survey.scripts, report);
  checkHiddenProperties(expansion.drafts, defining);
  checkOverriddenLooks(survey, report);
  checkSpentTimers(survey, report);
  checkDisabledRules(survey, report);
  checkIdlePools(survey, scope.located, report);
}
