import { type Game, numbersShown } from "@tagcade/core";
import type { Outline } from "../analysis/outline.js";
import { referencesIn } from "../analysis/parts.js";
import { spread } from "./distance.js";
import { type Read, readerOf } from "./gauge.js";

/** The sum of the variables that touches add to and a text shows. Games tend to reward what helps, even if no test reads it. */
export function scoreOf(game: Game, { definition, sites, objectIndex }: Outline): Read {
  const shown = new Set(
    definition.objects.flatMap(({ sprites }) =>
      sprites
        .flatMap(numbersShown)
        .flatMap(referencesIn)
        .map(({ name }) => name),
    ),
  );
  const scores = new Map<string, Read | undefined>();
  for (const { type, variable, selves } of sites.flatMap(({ rule, effects }) => (rule && !rule.edges ? effects : []))) {
    if (type !== "inc" || !variable || !shown.has(variable.name)) continue;
    const { name } = variable;
    if (variable.op === "global") scores.set(name, game.reader(name));
    else {
      const [owner] = variable.owner === "self" ? selves : objectIndex.named(variable.owner);
      if (owner !== undefined) scores.set(`${owner} ${name}`, readerOf(game, owner, name));
    }
  }
  const reads = spread([...scores.values()], 8);
  return () => reads.reduce((sum, read) => sum + (read?.() ?? 0), 0);
}
