import { type CommandValues, type Expression, referencesOf } from "@tagcade/model";
import type { ObjectSet, Test } from "./object-sets.js";
import { commandsOf, type Script, uses } from "./scripts.js";
import { type Survey, targetsOf } from "./survey.js";

const changed = (script: Script): string[] =>
  commandsOf(script, "set", "inc", "dec").map(({ value }) => value.variable.name);

const namesIn = (value: Expression): string[] =>
  referencesOf(value).flatMap((each) => ("name" in each ? [each.name] : []));

/**
 * Tells the scripts that can be expected to run twice with no reset of the game between. In doubt, it says no.
 * `comesBack` tells the objects that get another life after they die.
 */
export function createRepeats(survey: Survey, comesBack: Test): (script: Script) => boolean {
  const isReset = targetsOf(survey, ["reset"]);
  const returns: Test = (object) => isReset(object) || comesBack(object);
  const hasOneLife = (set: ObjectSet): boolean => set.objects.length === 1 && !set.find(returns);
  const writers = new Map<string, number>();
  for (const script of survey.scripts) {
    for (const name of new Set(changed(script))) writers.set(name, (writers.get(name) ?? 0) + 1);
  }

  /** It tests a flag that it sets, and that nothing else clears. */
  function isLatched(script: Script): boolean {
    const tested = [
      script.condition?.variable,
      ...commandsOf(script, "if").flatMap(({ value }) => namesIn(value.value)),
    ];
    const isFlag = ({ variable: { name } }: CommandValues["set"]): boolean =>
      tested.includes(name) && writers.get(name) === 1;
    const counts = commandsOf(script, "inc", "dec").map(({ value }) => value.variable.name);
    return commandsOf(script, "set").some(({ value }) => isFlag(value) && !counts.includes(value.variable.name));
  }

  function judge(script: Script): boolean {
    const { rule, action, timer, roles } = script;
    const resetsGame =
      roles.length === 0 && commandsOf(script, "reset").some(({ value }) => value.object === undefined);
    if (resetsGame || uses(script, "push", "pop") || isLatched(script)) return false;
    const owners = survey.ofRoles(roles);
    if (action) return owners.objects.length > 1 || survey.triggersOf(action.name).some(repeats);
    if (timer && !timer.repeats) return owners.objects.length > 1 || owners.find(isReset) !== undefined;
    if (uses(script, "die") && hasOneLife(owners)) return false;
    const partners = rule && (rule.object ?? rule.class) !== undefined ? survey.selected(rule) : undefined;
    return !(partners && hasOneLife(partners) && partners.find(survey.canDie));
  }

  const known = new Map<Script, boolean>();
  function repeats(script: Script): boolean {
    if (!known.has(script)) known.set(script, judge(script));
    return known.get(script) === true;
  }
  return repeats;
}
