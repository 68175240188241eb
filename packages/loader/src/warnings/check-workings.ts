import { type Command, commandNamed } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import type { Expansion } from "../groups/expand.js";
import type { Scope } from "../names/scope.js";
import type { Formula } from "../tree/open-file.js";
import type { StartingValues } from "../values/starting.js";
import { checkDisabledRules } from "./disabled-rules.js";
import { checkHiddenProperties } from "./hidden-properties.js";
import { checkIdlePools } from "./idle-pools.js";
import { checkOverriddenLooks } from "./overridden-looks.js";
import { checkSpentTimers } from "./spent-timers.js";
import { createSurvey, type Survey, type Surveyed } from "./survey.js";
import { checkFormulas, checkUnused, findUnreadable } from "./unreadable-names.js";

/** Warns of what is well formed and can never work. Where the game might work as written, each check keeps quiet. */
export function checkWorkings(
  game: Surveyed,
  expansion: Expansion,
  scope: Scope,
  starting: StartingValues,
  formulas: readonly Formula[],
  report: Report,
): void {
  const unreadable = findUnreadable(expansion, scope.globals);
  const spelt = checkFormulas(formulas, unreadable, report);
  // What an error left out may be the very command that makes the rest work.
  if (report.failed()) return;
  const survey = createSurvey(game, expansion.names, scope);
  checkUnused(unreadable, spelt, survey.scripts, report);
  checkHiddenProperties(expansion.drafts, scope, starting, report);
  checkDisabledRules(survey, report);
  if (usesLogic(survey)) return;
  checkOverriddenLooks(survey, report);
  checkSpentTimers(survey, report);
  checkIdlePools(survey, scope.located, report);
}

/** With these, what a command can reach and when it runs is no longer plain from the file. */
function usesLogic({ game, scripts }: Survey): boolean {
  const isOfLogic = (command: Command): boolean => {
    const word = commandNamed(command.type);
    const { object, variable } = Object(command.value);
    const namesAnother = word?.attributes?.object?.needsShort && object !== undefined;
    return Boolean(word?.needsShort || namesAnother || "selections" in command || variable?.name === "look");
  };
  return (
    Boolean(game.routines ?? game.levels) ||
    [...game.roles, ...game.states].some(({ whens, sequences }) => whens ?? sequences) ||
    game.states.some(({ still }) => still) ||
    scripts.some(({ commands }) => commands.some(isOfLogic))
  );
}
