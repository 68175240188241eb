import type { Scene, WorldDefinition } from "@tagcade/model";
import { checkPlugins } from "../options.js";
import { AXES, outward, ZERO } from "../rig/axes.js";
import { LiveRig } from "../rig/live-rig.js";
import { JOINT, Pose } from "../rig/pose.js";
import { skeletonOf, tipOf } from "../rig/skeleton.js";
import { FRAME, HEADER, RANDOM, SEED } from "../state/fields.js";
import type { State } from "../state/layout.js";
import { checkSeed, nextRandom, seedRandom } from "../state/random.js";
import { checkWorld } from "../storage/checks/rig-shape.js";
import { checkDefinition } from "../storage/format.js";
import { copyState, hashState, openSnapshot, takeSnapshot } from "../storage/snapshot.js";
import { createView } from "./view.js";
import type { JointReport, World, WorldOptions } from "./world.js";

/**
 * Starts a world from a definition: the loader's, or one that was stored as JSON.
 *
 * @example
 * const world = createWorld(definition);
 * world.send({ to: "arm.elbow", type: "turn", by: 90 });
 * world.step();
 */
export function createWorld(definition: WorldDefinition, { seed = 1, plugins }: WorldOptions = {}): World {
  checkDefinition(definition, "world", checkWorld);
  const skeleton = skeletonOf(definition);
  const { paths } = skeleton;
  const numbers = new Float64Array(skeleton.joints.length * JOINT + HEADER);
  const header = numbers.subarray(-HEADER);
  const state: State = { numbers, stack: [], down: [], holds: [], queue: [], behaviours: [] };
  header[SEED] = checkSeed(seed);
  seedRandom(header, RANDOM, seed);
  const pose = new Pose(skeleton, numbers.subarray(0, -HEADER));
  const rig = new LiveRig(pose, {
    behaviours: state.behaviours,
    plugins: checkPlugins(plugins),
    frame: () => header[FRAME],
    random: () => nextRandom(header, RANDOM),
  });
  const addresses = new Map<string, number>();
  let view: (() => Scene) | undefined;

  function addressOf(path: string): number {
    if (typeof path !== "string") throw new RangeError('a message needs a "to", the path of a joint or an actor');
    const found = addresses.has(path) ? [addresses.get(path) ?? 0] : paths.find(path);
    if (found.length !== 1) throw new RangeError(paths.explain(path));
    addresses.set(path, found[0]);
    return found[0];
  }

  return {
    definition,
    framerate: 60,
    get frame() {
      return header[FRAME];
    },
    get joints() {
      return skeleton.joints
        .filter((part) => skeleton.parts[part].name !== undefined)
        .map((part) => reportOn(pose, part));
    },
    send: (message) => rig.send(addressOf(message?.to), message),
    step() {
      header[FRAME]++;
      rig.step();
    },
    draw() {
      view ??= createView(definition, pose);
      return view();
    },
    snapshot: (into) => takeSnapshot(state, definition, into),
    restore(snapshot) {
      copyState(openSnapshot(snapshot, definition, numbers.length), state);
      pose.version++;
    },
    hash: () => hashState(state),
  };
}

function reportOn(pose: Pose, part: number): JointReport {
  const axes = pose.allAxes();
  return {
    path: pose.skeleton.paths.of(part),
    position: outward(axes, part * AXES, ZERO),
    tip: outward(axes, part * AXES, tipOf(pose.skeleton, part)),
    orientation: pose.orientation(part),
  };
}
