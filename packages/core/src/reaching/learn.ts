import type { Chain } from "./chain.js";
import { searchPose } from "./search-pose.js";

const NEAR_ENOUGH = 0.08;

/** For each hinge, how many trials may gain nothing to speak of before a start is given up, and how many it gets in all. */
const PATIENCE = 120;
const MOST_TRIALS = 3000;

/** Finds a pose by trials alone: it turns a hinge or two at random, and keeps what brings the tip nearer. */
export function learnPose(chain: Chain, random: () => number): number[] {
  function improve(_: Chain, hinges: readonly number[]): number {
    const kept = chain.angles.slice();
    let distance = chain.measure();
    let mark = { trial: 0, distance };
    for (let trial = 0; trial < Math.min(mark.trial + PATIENCE * hinges.length, MOST_TRIALS * hinges.length); trial++) {
      if (distance < NEAR_ENOUGH / 2) break;
      // Mostly small turns, and now and then a wide one.
      const size = 180 * random() * random() * random() * random();
      for (let turns = 1 + (trial % 2); turns > 0; turns--) {
        const hinge = hinges[Math.floor(random() * hinges.length)];
        chain.setAngle(hinge, chain.angles[hinge] + size * (2 * random() - 1));
      }
      const tried = chain.measure();
      if (tried < distance) kept.set(chain.angles);
      else chain.angles.set(kept);
      distance = Math.min(distance, tried);
      if (distance < mark.distance - NEAR_ENOUGH / 40) mark = { trial, distance };
    }
    return distance;
  }
  return searchPose(chain, { improve, random, starts: 16, nearEnough: NEAR_ENOUGH });
}
