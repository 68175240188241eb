import { lengthOf, vectorOf } from "../pose/axes.js";
import type { Chain } from "./chain.js";

/** A way to bring a chain's tip nearer its target. */
export interface Method {
  /** Changes these hinges until they bring it no nearer, and gives the distance left. */
  improve(chain: Chain, hinges: readonly number[]): number;
  /** Sets a promising start, which is tried before random ones. */
  guess?(chain: Chain, hinges: readonly number[]): void;
  random(): number;
  /** How many starts to try at most, for z alone and again for every axis. */
  readonly starts: number;
  /** A distance this near the best that there can be ends the search. */
  readonly nearEnough: number;
}

/**
 * The best angles that a method finds: with z angles alone if they will do, and from the present pose if that will.
 * Other starts, ever further from it, get past a straight limb and past the local bests that limits leave.
 */
export function searchPose(chain: Chain, method: Method): number[] {
  const start = chain.angles.slice();
  const free = Array.from(start.keys()).filter((hinge) => chain.min[hinge] < chain.max[hinge]);
  const flat = free.filter((hinge) => hinge % 3 === 2);
  const gap = lengthOf(vectorOf((part) => chain.target[part] - chain.links[0][part])) - chain.length;
  const enough = Math.max(0, gap) + method.nearEnough;
  let best = { angles: start, distance: chain.measure() };
  for (const hinges of flat.length < free.length ? [flat, free] : [flat]) {
    for (let tried = 0; tried < method.starts && hinges.length > 0; tried++) {
      const isFirst = tried === 0 && hinges === flat;
      if (!isFirst && best.distance <= enough) break;
      chain.angles.set(tried === 0 ? best.angles : start);
      if (tried === 1 && method.guess) method.guess(chain, hinges);
      else if (tried > 0) scatter(chain, hinges, Math.min(1, tried / 8), method.random);
      const distance = method.improve(chain, hinges);
      // A far pose must be clearly better, or a limb that follows a target would leap between equal ones.
      if (distance < best.distance - (isFirst ? 0 : method.nearEnough / 4))
        best = { angles: chain.angles.slice(), distance };
    }
  }
  return Array.from(best.angles, (angle, hinge) => nearestTurn(chain, hinge, angle, start[hinge]));
}

/** Sends each hinge a share of the way to a random angle. */
export function scatter(chain: Chain, hinges: readonly number[], share: number, random: () => number): void {
  for (const hinge of hinges) {
    const angle = chain.angles[hinge];
    const low = Math.max(chain.min[hinge], Math.min(angle - 180, chain.max[hinge] - 360));
    const high = Math.min(chain.max[hinge], low + 360);
    chain.setAngle(hinge, angle + (low + (high - low) * random() - angle) * share);
  }
}

/** The angle that points the same way as `angle` and is nearest to `near`, if the hinge's limits allow it. */
export function nearestTurn({ min, max }: Chain, hinge: number, angle: number, near: number): number {
  const nearest = angle - 360 * Math.round((angle - near) / 360);
  return [nearest, nearest + 360, nearest - 360].find((same) => same >= min[hinge] && same <= max[hinge]) ?? angle;
}
