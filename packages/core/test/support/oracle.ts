import type { GameDefinition } from "@tagcade/model";
import { timeOf } from "../../src/collisions/contact.js";
import { arePartners } from "../../src/collisions/partners.js";
import type { TouchSearch } from "../../src/collisions/search/search.js";
import { predictTouch } from "../../src/collisions/sweep.js";
import { RunningGame } from "../../src/game/running-game.js";
import { createSimulation } from "../../src/setup/create-simulation.js";
import type { Simulation } from "../../src/simulation.js";

/** The format's order of touches, word for word: every pair is tried again after every touch, and nothing is kept. */
class AllPairs implements TouchSearch {
  found = new Int32Array(0);
  sim: Simulation;
  pairs: [number, number][] = [];
  overlaps: [number, number][] = [];

  constructor(sim: Simulation) {
    this.sim = sim;
    for (let a = 0; a < sim.count; a++) {
      for (let b = a + 1; b < sim.count; b++) if (arePartners(sim, a, b)) this.pairs.push([a, b]);
    }
  }

  stir() {}

  restore() {}

  end() {}

  expect() {}

  follow() {
    return 0;
  }

  near(object: number) {
    this.found = Int32Array.from({ length: this.sim.count }, (_, other) => other).filter((other) => other !== object);
    return this.found.length;
  }

  begin() {
    this.overlaps = this.pairs.filter(([a, b]) => this.overlap(a, b));
  }

  next() {
    for (let pair = this.overlaps.shift(); pair; pair = this.overlaps.shift()) if (this.overlap(...pair)) return true;
    let first: { pair: [number, number]; time: number; corner: boolean } | undefined;
    for (const pair of this.pairs) {
      if (!predictTouch(this.sim, ...pair)) continue;
      const [time, corner] = [timeOf(this.sim.contact), this.sim.contact.corner];
      if (!first || time < first.time || (time === first.time && first.corner && !corner))
        first = { pair, time, corner };
    }
    return first !== undefined && predictTouch(this.sim, ...first.pair);
  }

  overlap(a: number, b: number) {
    return predictTouch(this.sim, a, b) && this.sim.contact.overlapping;
  }
}

/** A game with no cache to get wrong: it tries all pairs, and no object ever sleeps. */
export function createOracle(definition: GameDefinition, seed = 1) {
  const sim = createSimulation(definition, { seed, Search: AllPairs });
  return new (class extends RunningGame {
    override step() {
      for (let object = 0; object < sim.count; object++) sim.wakefulness.wake(object);
      super.step();
    }
  })(sim);
}
