import type { GameDefinition } from "@tagcade/model";
import type { Collisions } from "../../src/collisions/collisions.js";
import { arePartners } from "../../src/collisions/partners.js";
import type { TouchSearch } from "../../src/collisions/search.js";
import { predictTouch } from "../../src/collisions/sweep.js";
import { featuresUsedBy } from "../../src/game/all-features.js";
import { assemble } from "../../src/game/assemble.js";
import { RunningGame } from "../../src/game/running-game.js";
import { timeOf } from "../../src/shapes/contact.js";

/** The format's order of touches, word for word: every pair is tried again after every touch, and nothing is kept. */
class AllPairs implements TouchSearch {
  found = new Int32Array(0);
  collisions: Collisions;
  pairs: [number, number][] = [];
  overlaps: [number, number][] = [];

  constructor(collisions: Collisions) {
    this.collisions = collisions;
    for (let a = 0; a < collisions.bodies.count; a++) {
      for (let b = a + 1; b < collisions.bodies.count; b++) if (arePartners(collisions, a, b)) this.pairs.push([a, b]);
    }
  }

  markChanged() {}

  restore() {}

  end() {}

  expect() {}

  follow() {
    return 0;
  }

  near(object: number) {
    this.found = Int32Array.from({ length: this.collisions.bodies.count }, (_, other) => other).filter(
      (other) => other !== object,
    );
    return this.found.length;
  }

  begin() {
    this.overlaps = this.pairs.filter(([a, b]) => this.overlap(a, b));
  }

  next() {
    for (let pair = this.overlaps.shift(); pair; pair = this.overlaps.shift()) if (this.overlap(...pair)) return true;
    let first: { pair: [number, number]; time: number; corner: boolean } | undefined;
    for (const pair of this.pairs) {
      if (!predictTouch(this.collisions, ...pair)) continue;
      const [time, corner] = [timeOf(this.collisions.contact), this.collisions.contact.corner];
      if (!first || time < first.time || (time === first.time && first.corner && !corner))
        first = { pair, time, corner };
    }
    return first !== undefined && predictTouch(this.collisions, ...first.pair);
  }

  overlap(a: number, b: number) {
    return predictTouch(this.collisions, a, b) && this.collisions.contact.overlapping;
  }
}

/** A game with no cache to get wrong: it tries all pairs, and no object ever sleeps. */
export function createOracle(definition: GameDefinition, seed = 1) {
  const assembly = assemble(definition, featuresUsedBy(definition), { seed, Search: AllPairs });
  const { bodies } = assembly.parts;
  return new (class extends RunningGame {
    override step() {
      for (let object = 0; object < bodies.count; object++) bodies.wakefulness.wake(object);
      super.step();
    }
  })(assembly);
}
