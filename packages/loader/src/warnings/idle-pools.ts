import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import { among, type Test } from "./object-sets.js";
import { commandsOf } from "./scripts.js";
import { type Survey, startsOutOfPlay } from "./survey.js";

/** Warns of a `<fire>`, `<release>` or `<reveal>` that has nothing to bring in, or brings in what no state shows. */
export function checkIdlePools(survey: Survey, located: Iterable<string>, report: Report): void {
  const { game, scripts, selected } = survey;
  const canBeOut: Test = (object) => startsOutOfPlay(object) || survey.canDie(object);
  const isShown = among(() => game.states.flatMap(({ shows }) => shows.map((object) => selected({ object }))));

  // What is never shown still serves as a tally for <remaining>, or as a mark whose place is read or followed.
  const isWatched = among(() => {
    const steered = scripts.flatMap((script) => commandsOf(script, "steer").map(({ value }) => value));
    const followed = [
      ...located,
      ...game.states.map(({ camera }) => camera),
      ...steered.map((to) => to.toward ?? to.away),
    ];
    const counted = scripts.flatMap(({ condition }) => (condition ? [condition] : []));
    return [
      ...followed.flatMap((object) => (object === undefined ? [] : [selected({ object })])),
      ...counted
        .filter(({ test, variable }) => test === "remaining" || variable === "x" || variable === "y")
        .map(selected),
    ].filter((set) => !set.find(isShown));
  });

  for (const script of scripts) {
    for (const { type, value, source } of commandsOf(script, "fire", "release", "reveal")) {
      const pool = survey.meant(value.object, script);
      const name = quote(value.object);
      const warn = (message: string): void => report.add("idle-pool", source, message, value.object);
      if (pool.objects.length === 0) continue;
      if (!pool.find(canBeOut)) {
        warn(`<${type}> brings in only what is out of play, and ${name} never is; give it <hidden>true</hidden>`);
      } else if (!survey.isRelative(value.object) && !pool.find(isShown) && !pool.find(isWatched)) {
        warn(
          `no state shows ${name}, so what this <${type}> brings in is never seen or moved; add <show object=${name}/>`,
        );
      }
    }
  }
}
