// Objects whose sprite is a puppet. Their box is the point at their root, and their bones reach out from it.

import type { Plugin } from "@tagcade/model";
import { Projection } from "../drawing/draw-rig.js";
import { lengthOf, ZERO } from "../rig/axes.js";
import { LiveRig } from "../rig/live-rig.js";
import { JOINT, Pose } from "../rig/pose.js";
import { gibOf, offsetOf, skeletonOf } from "../rig/skeleton.js";
import type { Simulation } from "../simulation.js";
import { FRAME, POSED, RANDOM } from "../state/fields.js";
import { nextRandom } from "../state/random.js";
import { changeFlags, isActive, startLeg } from "./body.js";
import { angleOf } from "./heading.js";
import { lookOf } from "./look.js";

/** Gives each such object its own pose, in the state, and its own actors. */
export function createPuppets(sim: Simulation, plugins: readonly Plugin[]): void {
  const { behaviours, header, definition } = sim;
  const stage = { behaviours, plugins, frame: () => header[FRAME], random: () => nextRandom(header, RANDOM) };
  definition.objects.forEach(({ sprites: [sprite] }, object) => {
    if (sprite.kind !== "puppet") return;
    const skeleton = skeletonOf((definition.rigs ?? [])[sprite.rig]);
    const at = sim.layout.pose[object];
    const pose = new Pose(skeleton, sim.slots.subarray(at, at + skeleton.joints.length * JOINT));
    sim.puppets.set(object, new LiveRig(pose, stage));
  });
}

/** Does something to a puppet. If a bone moves, the object counts as moving. */
export function changePuppet(sim: Simulation, object: number, rig: LiveRig, change: () => void): void {
  const { version } = rig.pose;
  change();
  if (rig.pose.version === version) return;
  startLeg(sim, object);
  changeFlags(sim, object, POSED, 0);
}

/** Ends step 2: actors act, and moves advance. */
export function movePuppets(sim: Simulation): void {
  for (const [object, rig] of sim.puppets) {
    if (isActive(sim, object)) changePuppet(sim, object, rig, () => rig.step());
  }
}

/** From the rig's units to pixels, with the root at x, y. */
export function projectionOf(sim: Simulation, object: number, x: number, y: number): Projection {
  const { sprite } = lookOf(sim, object);
  return new Projection(x, y, sprite.kind === "puppet" ? sprite.scale : 1, angleOf(sim, object));
}

/** How many pixels past its box an object can touch. */
export function reachOf(sim: Simulation, object: number): number {
  const skeleton = sim.puppets.get(object)?.pose.skeleton;
  if (!skeleton) return 0;
  return (lengthOf(offsetOf(skeleton, 0)) + skeleton.reaches[0]) * Math.abs(projectionOf(sim, object, 0, 0).scale);
}

/** The two ends of a stroke with round caps, and its radius. */
export type Capsule = readonly [x1: number, y1: number, x2: number, y2: number, radius: number];

/** The bones of each pose as they were last worked out, and for what. */
const lastBones = new WeakMap<Pose, { version: number; angle: number; scale: number; bones: readonly Capsule[] }>();

/** A puppet's bones as they are posed, in pixels from its root. */
export function bonesOf(sim: Simulation, object: number, pose: Pose): readonly Capsule[] {
  const { skeleton, version } = pose;
  const to = projectionOf(sim, object, 0, 0);
  const { angle, scale } = to;
  const last = lastBones.get(pose);
  if (last?.version === version && last.angle === angle && last.scale === scale) return last.bones;
  const axes = pose.allAxes();
  const bones: Capsule[] = [];
  for (const part of skeleton.joints) {
    const { outputs = [], thickness = 1 } = gibOf(skeleton, part) ?? {};
    const [x, y] = [to.x(axes, part, ZERO), to.y(axes, part, ZERO)];
    for (const end of outputs)
      bones.push([x, y, to.x(axes, part, end), to.y(axes, part, end), (thickness * scale) / 2]);
  }
  lastBones.set(pose, { version, angle, scale, bones });
  return bones;
}
