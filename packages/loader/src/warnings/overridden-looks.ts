import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import type { Test } from "./object-sets.js";
import { commandsOf, type Script, uses } from "./scripts.js";
import { nameFor, type Survey } from "./survey.js";

const isAnimated: Test = ({ animation }) => animation !== undefined;
const isPlain: Test = ({ animation, sprites }) => animation === undefined && sprites.length > 1;

/** Warns of a `<become>` whose look the next frame of an animation replaces. */
export function checkOverriddenLooks(survey: Survey, report: Report): void {
  const known = new Map<Script, boolean>();

  /** What runs in every frame gives its look again after the animation's turn, so that look stays. */
  function canRunEachFrame(script: Script): boolean {
    if (!known.has(script)) known.set(script, judge(script));
    return known.get(script) === true;
  }

  function judge(script: Script): boolean {
    const { rule, action, timer, condition } = script;
    if (action) return survey.triggersOf(action.name).some(canRunEachFrame);
    // As on a floor, a raft or a wall.
    if (rule) return uses(script, "stick", "carry");
    if (condition) return !uses(script, "push", "pop");
    if (!timer?.repeats) return false;
    return typeof timer.seconds !== "number" || Math.round(timer.seconds * survey.game.window.framerate) <= 1;
  }

  for (const script of survey.scripts) {
    for (const { value, source } of commandsOf(script, "become")) {
      const set = survey.meant(value.object, script);
      const animated = set.find(isAnimated);
      // Where some have looks and no animation, the command may be meant for those.
      if (!animated || set.find(isPlain) || canRunEachFrame(script)) continue;
      const fault = `${nameFor(animated)} has an <animation>, whose next frame replaces the look ${quote(value.sprite)}`;
      const fix = "take the animation out and <become> its frames from a timer, or give the look to another object";
      report.add("overridden-look", source, `${fault}; ${fix}`, value.sprite);
    }
  }
}
