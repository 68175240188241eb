import type { Vector3 } from "@tagcade/model";
import { vectorOf } from "../pose/axes.js";
import type { Pose } from "../pose/pose.js";
import { nextRandom, seedRandom } from "../state/random.js";
import { Chain, poseChain } from "./chain.js";
import { searchPose } from "./search-pose.js";
import { swing } from "./swing.js";

/** A distance, or a gain in one, that is not worth another step. */
const SETTLED = 1e-4;
const MOST_STEPS = 60;
const MOST_ROUNDS = 40;

/** Inverse kinematics: brings a joint's tip as near a target as limits allow. */
export function reach(pose: Pose, joint: number, target: Vector3, frames: number): void {
  // Its own generator, so that the same pose and target always give the same answer.
  const words = new Float64Array(4);
  seedRandom(words, 0, 1);
  const chain = new Chain(pose, joint, target);
  const angles = searchPose(chain, {
    improve,
    guess,
    random: () => nextRandom(words, 0),
    starts: 48,
    nearEnough: 0.02,
  });
  poseChain(pose, chain.parts, angles, frames);
}

export function guess(chain: Chain, hinges: readonly number[]): void {
  for (let pass = 0; pass < 6; pass++) swing(chain, hinges, "link");
}

/** Least squares spreads a turn over the whole chain and ends fast; a swing gets on where it stalls. */
export function improve(chain: Chain, hinges: readonly number[]): number {
  let distance = descend(chain, hinges);
  for (let round = 0; round < MOST_ROUNDS && distance > SETTLED; round++) {
    const before = { angles: chain.angles.slice(), distance };
    swing(chain, hinges, "tip");
    distance = descend(chain, hinges);
    if (distance < before.distance - SETTLED) continue;
    chain.angles.set(before.angles);
    return before.distance;
  }
  return distance;
}

/** Damped least squares (Levenberg and Marquardt), leaving out each hinge that presses on a limit. */
export function descend(chain: Chain, hinges: readonly number[]): number {
  const { angles, target, tip } = chain;
  const before = angles.slice();
  let distance = chain.measure();
  let damping = 0.01 * chain.length * chain.length + SETTLED;
  for (let step = 0, gain = 1; step < MOST_STEPS && distance > SETTLED && gain > SETTLED / 100; step++) {
    const error = vectorOf((part) => target[part] - tip[part]);
    const pulls = hinges.map((hinge) => pullOf(chain, hinge, error));
    before.set(angles);
    gain = 0;
    for (let attempt = 0; attempt < 8 && !(gain > 0); attempt++) {
      const force = solve(pulls, damping, error);
      hinges.forEach((hinge, index) => {
        chain.setAngle(hinge, before[hinge] + dot(pulls[index], force) * (180 / Math.PI));
      });
      gain = distance - chain.measure();
      damping *= gain > 0 ? 1 / 3 : 5;
    }
    if (gain > 0) distance -= gain;
    else angles.set(before);
  }
  return distance;
}

export const dot = (a: Vector3, b: Vector3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector3, b: Vector3): Vector3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** How the tip moves for a radian of one hinge: its column of the Jacobian. */
function pullOf(chain: Chain, hinge: number, error: Vector3): Vector3 {
  const { hingeAxes, pivots, tip, angles, min, max } = chain;
  const axis = hinge * 3;
  const pivot = hinge - (hinge % 3);
  const arm: Vector3 = [tip[0] - pivots[pivot], tip[1] - pivots[pivot + 1], tip[2] - pivots[pivot + 2]];
  const pull = chain.sizes
    ? chain.slopeOf(hinge)
    : cross([hingeAxes[axis], hingeAxes[axis + 1], hingeAxes[axis + 2]], arm);
  const pressing = dot(pull, error) > 0 ? angles[hinge] >= max[hinge] : angles[hinge] <= min[hinge];
  return pressing ? [0, 0, 0] : pull;
}

/** Solves (J J' + damping) force = error, by Cramer's rule. */
function solve(pulls: readonly Vector3[], damping: number, error: Vector3): Vector3 {
  const rows: [number, number, number][] = [
    [damping, 0, 0],
    [0, damping, 0],
    [0, 0, damping],
  ];
  for (const pull of pulls) {
    for (let row = 0; row < 3; row++)
      for (let column = 0; column < 3; column++) rows[row][column] += pull[row] * pull[column];
  }
  const [a, b, c] = rows;
  const volume = dot(a, cross(b, c));
  return [dot(error, cross(b, c)) / volume, dot(error, cross(c, a)) / volume, dot(error, cross(a, b)) / volume];
}
