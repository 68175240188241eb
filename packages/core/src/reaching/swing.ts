import { atan2Degrees, cosDegrees, sinDegrees } from "@tagcade/model";
import type { Chain } from "./chain.js";
import { nearestTurn } from "./search-pose.js";

function rotate(point: number[], axis: number, degrees: number): void {
  const [first, second] = [(axis + 1) % 3, (axis + 2) % 3];
  const [sin, cos] = [sinDegrees(degrees), cosDegrees(degrees)];
  [point[first], point[second]] = [point[first] * cos - point[second] * sin, point[first] * sin + point[second] * cos];
}

/**
 * From the top down, turns each hinge to bring a point nearest the target: the chain's tip (cyclic coordinate descent),
 * or the end of the hinge's own link, which pulls the chain straight.
 */
export function swing(chain: Chain, hinges: readonly number[], aimed: "tip" | "link"): void {
  const { angles, links, sizes, min, max } = chain;
  // For each hinge, the point in the frame that the hinge turns.
  const carried: number[][] = [];
  let point = [0, 0, 0];
  for (let hinge = angles.length - 3; hinge >= 0; hinge -= 3) {
    point = links[hinge / 3 + 1].map((link, part) => link + (aimed === "tip" ? point[part] : 0));
    if (sizes) for (let part = 0; part < 3; part++) point[part] *= sizes[hinge / 3][part];
    for (let axis = 0; axis < 3; axis++) {
      carried[hinge + axis] = [...point];
      rotate(point, axis, angles[hinge + axis]);
    }
  }
  const turning = new Set(hinges);
  const target = [...chain.target];
  for (let joint = 0; joint * 3 < angles.length; joint++) {
    for (let part = 0; part < 3; part++) target[part] -= links[joint][part];
    for (let axis = 2; axis >= 0; axis--) {
      const hinge = joint * 3 + axis;
      const [from, first, second] = [carried[hinge], (axis + 1) % 3, (axis + 2) % 3];
      const along = from[first] * target[first] + from[second] * target[second];
      const across = from[first] * target[second] - from[second] * target[first];
      if (turning.has(hinge) && Math.abs(along) + Math.abs(across) > 1e-9) {
        const best = nearestTurn(chain, hinge, atan2Degrees(across, along), angles[hinge]);
        const limit = cosDegrees(best - min[hinge]) > cosDegrees(best - max[hinge]) ? min[hinge] : max[hinge];
        angles[hinge] = best >= min[hinge] && best <= max[hinge] ? best : limit;
      }
      rotate(target, axis, -angles[hinge]);
    }
    if (sizes) for (let part = 0; part < 3; part++) target[part] /= sizes[joint][part] || 1;
  }
}
