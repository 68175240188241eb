import type { Vector3 } from "@tagcade/model";
import { AXES, lengthOf, outward, turn, UNTURNED, vectorOf, ZERO } from "../pose/axes.js";
import type { Chain } from "./chain.js";
import { cross, descend, dot, guess, improve } from "./reach.js";
import { nearestTurn, scatter } from "./search-pose.js";

const NEAR_ENOUGH = 0.02;
/** A pose may miss by this much more than the best one, for the sake of a smaller turn. */
const SLACK = 0.1;
/** How many trials a key gets, for z alone and again for every axis. */
const FEWEST_TRIALS = 10;
const MOST_TRIALS = 48;
/** How many ways are kept from key to key, since the nearest pose may lead into a limit. */
const KEPT_WAYS = 4;
/** The sine of a bend that is too slight to have a side. */
const STRAIGHT = 0.02;
/** Costs are in squared degrees. This is more than any turn's. */
const FLIP = 1e6;

interface Trial {
  readonly angles: Float64Array;
  readonly distance: number;
}

/** The poses of the keys so far. */
interface Way {
  readonly before?: Way;
  readonly angles: Float64Array;
  /** For each elbow, how it was last bent. */
  readonly bends: readonly Vector3[];
  readonly cost: number;
  /** Whether its last pose flips an elbow, or turns a joint the long way round. */
  readonly isRough: boolean;
}

/**
 * Finds a pose for each target, and gives all their angles in one list. A trial starts from the pose before, or a seeded turn
 * away from it, and settles on the target. Of those that come near enough, it keeps the run with the smallest turns and no flip.
 */
export function learnPath(chain: Chain, targets: readonly Vector3[], random: () => number): number[] {
  const free = Array.from(chain.angles.keys()).filter((hinge) => chain.min[hinge] < chain.max[hinge]);
  const flat = free.filter((hinge) => hinge % 3 === 2);
  const elbows = [...new Set(free.map((hinge) => Math.floor(hinge / 3)))].filter(
    (joint) => joint > 0 && lengthOf(chain.links[joint]) * lengthOf(chain.links[joint + 1]) > 0,
  );
  const present = chain.angles.slice();
  let ways: Way[] = [
    { angles: present, bends: elbows.map((joint) => bendOf(chain, present, joint)), cost: 0, isRough: false },
  ];

  /** Sooner keys count for more, so that a flip which a limit forces comes no sooner than it must. */
  function extend(before: Way, found: Float64Array, key: number): Way {
    const angles = found.map((angle, hinge) => nearestTurn(chain, hinge, angle, before.angles[hinge]));
    const turns = angles.map((angle, hinge) => angle - before.angles[hinge]);
    let cost = turns.reduce((sum, degrees) => sum + degrees * degrees, 0);
    let isRough = turns.some((degrees) => Math.abs(degrees) > 180);
    const bends = elbows.map((joint, elbow) => {
      const [was, bend] = [before.bends[elbow], bendOf(chain, angles, joint)];
      const least = Math.min(lengthOf(was), lengthOf(bend));
      if (dot(was, bend) < 0) {
        // A longer chain may bend through straight as a tail does, so there a flip costs by its depth.
        cost += least < STRAIGHT ? 100 : elbows.length > 1 ? FLIP * least * least : FLIP;
        isRough ||= least >= STRAIGHT;
      }
      return lengthOf(bend) < STRAIGHT ? was : bend;
    });
    return { before, angles, bends, cost: before.cost + cost * (1 + 3 / (key + 1)), isRough };
  }

  function tryHinges(hinges: readonly number[], enough: number, key: number): Trial[] {
    const trials: Trial[] = [];
    let isFound = false;
    for (let tried = 0; tried < (isFound ? FEWEST_TRIALS : MOST_TRIALS); tried++) {
      chain.angles.set(ways[tried % ways.length].angles);
      if (tried === FEWEST_TRIALS) guess(chain, hinges);
      else if (tried >= ways.length) scatter(chain, hinges, Math.min(1, (tried * tried) / 100), random);
      const trial = { distance: improve(chain, hinges), angles: chain.angles.slice() };
      trials.push(trial);
      isFound ||= trial.distance <= enough && !extend(ways[0], trial.angles, key).isRough;
    }
    return trials;
  }

  /** Where many poses touch the target, slides toward the one that is nearest to the pose before. */
  function relax(way: Way, hinges: readonly number[], most: number, key: number): Way {
    const { before = way } = way;
    let best = way;
    for (let share = 0.5, round = 0; round < 8; round++) {
      chain.angles.set(best.angles.map((angle, hinge) => angle + (before.angles[hinge] - angle) * share));
      const relaxed = descend(chain, hinges) <= most ? extend(before, chain.angles, key) : best;
      if (relaxed.cost < best.cost) best = relaxed;
      else share /= 2;
    }
    return best;
  }

  targets.forEach((target, key) => {
    chain.aim(target);
    const gap = lengthOf(vectorOf((part) => chain.target[part] - chain.links[0][part])) - chain.length;
    const enough = Math.max(0, gap) + NEAR_ENOUGH;
    // A chain that lies in the plane stays there if it can. Any other would need wide turns to make do with z alone.
    let hinges = ways[0].angles.every((angle, hinge) => hinge % 3 === 2 || angle % 180 === 0) ? flat : free;
    let trials = tryHinges(hinges, enough, key);
    if (hinges.length < free.length && leastOf(trials) > enough) {
      const deep = tryHinges(free, enough, key);
      if (leastOf(deep) < leastOf(trials) - NEAR_ENOUGH) [hinges, trials] = [free, deep];
    }
    const least = leastOf(trials);
    const near = trials.filter(({ distance }) => !(distance > least + SLACK));
    const kept: Way[] = [];
    for (const way of ways.flatMap((before) => near.map(({ angles }) => extend(before, angles, key))).sort(byCost))
      if (kept.length < KEPT_WAYS && !kept.some((other) => isAlike(way, other))) kept.push(way);
    ways = kept.map((way) => relax(way, hinges, least + NEAR_ENOUGH, key)).sort(byCost);
  });
  const poses: number[][] = [];
  for (let way = ways[0]; way.before; way = way.before) poses.push(Array.from(way.angles, (angle) => angle + 0));
  return poses.reverse().flat();
}

const byCost = (a: Way, b: Way): number => a.cost - b.cost;

const leastOf = (trials: readonly Trial[]): number => Math.min(...trials.map(({ distance }) => distance));

const isAlike = (a: Way, b: Way): boolean =>
  a.angles.every((angle, hinge) => Math.abs(angle - b.angles[hinge]) < 5) &&
  a.bends.every((bend, elbow) => dot(bend, b.bends[elbow]) >= 0);

/** The axis about which a joint bends its link away from the one before, as long as the sine of that bend. */
function bendOf({ links }: Chain, angles: Float64Array, joint: number): Vector3 {
  const axes = new Float64Array(AXES);
  axes.set(UNTURNED);
  for (let axis = 2; axis >= 0; axis--) turn(axes, 0, axis, angles[joint * 3 + axis]);
  const bend = cross(links[joint], outward(axes, 0, links[joint + 1]));
  const size = lengthOf(links[joint]) * lengthOf(links[joint + 1]);
  return lengthOf(bend) < size * 1e-9 ? ZERO : vectorOf((part) => bend[part] / size);
}
