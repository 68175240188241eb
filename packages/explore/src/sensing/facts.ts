// What play can change, whatever the goal. A value that one of these has never had is something new.

import type { Game } from "@tagcade/core";
import type { Outline } from "../analysis/outline.js";
import { isPlace } from "../analysis/parts.js";
import { bodyOf, spread } from "./distance.js";
import { counterOf, type Read, readerOf } from "./gauge.js";

const MOTION = /^(v[xy]|heading)$/;
const MOST = 64;
/** Pixels. */
const GRAIN = 24;

/** The variables that touches, keys and conditions write, how many of each mortal role are in play, and where touches have put things. */
export function factsOf(game: Game, { definition, sites, objectIndex }: Outline): Read[] {
  const facts = new Map<string, () => Read>();
  const addPlace = (object: number): void => {
    facts.set(`place ${object}`, () => {
      const { x, y } = bodyOf(game, object);
      return () => Math.floor(x() / GRAIN) + 4099 * Math.floor(y() / GRAIN);
    });
  };
  for (const { kind, rule, effects } of sites) {
    const isTouch = rule !== undefined && !rule.edges;
    for (const { type, variable, selves } of effects) {
      if (type === "die" && kind === "rule") facts.set(`count ${selves[0]}`, () => counterOf(game, selves));
      if (isTouch && ["move", "carry", "stick", "bounce"].includes(type)) spread(selves, 8).forEach(addPlace);
      if (!variable || kind === "timer" || kind === "sequence") continue;
      const { name } = variable;
      if (variable.op === "global") {
        facts.set(`global ${name}`, () => game.reader(name) ?? (() => 0));
        continue;
      }
      const { owner } = variable;
      const owners =
        owner === "self" ? selves : owner === "other" && rule ? objectIndex.matching(rule) : objectIndex.named(owner);
      for (const object of spread(owners, 8)) {
        if (isPlace(definition, name) || MOTION.test(name)) addPlace(object);
        else facts.set(`variable ${object} ${name}`, () => readerOf(game, object, name));
      }
    }
  }
  return spread([...facts.values()], MOST).map((make) => make());
}
