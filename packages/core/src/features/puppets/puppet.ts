import { cosDegrees, sinDegrees } from "@tagcade/model";
import { POSED } from "../../bodies/fields.js";
import type { ClipReport } from "../../clips/clip-report.js";
import type { Objects } from "../../objects/objects.js";
import { advance, lengthOf, turn, UNTURNED, ZERO } from "../../pose/axes.js";
import { Projection } from "../../pose/draw-rig.js";
import { type JointReport, reportJoints } from "../../pose/joint-report.js";
import { gibOf, offsetOf } from "../../pose/skeleton.js";
import { MOST_TOLD } from "../../rig/joint-messages.js";
import type { LiveRig } from "../../rig/live-rig.js";

/** The two ends of a stroke with round caps, and its radius. */
export type Capsule = readonly [x1: number, y1: number, x2: number, y2: number, radius: number];

/** An object whose sprite is a puppet. Its box is the point at its root, and its bones reach out from that. */
export class Puppet {
  readonly object: number;
  readonly rig: LiveRig;
  readonly #objects: Objects;
  /** Its bones as they were last worked out, and for what. */
  #last: { version: number; angle: number; scale: number; bones: readonly Capsule[] } | undefined;
  /** With clips, its frames before a change. */
  #before: Float64Array | undefined;

  constructor(objects: Objects, object: number, rig: LiveRig) {
    this.#objects = objects;
    this.object = object;
    this.rig = rig;
  }

  /** Does something to its rig. If a bone moves, the object counts as moving. */
  change(change: (rig: LiveRig) => void): void {
    const { pose } = this.rig;
    const { version } = pose;
    // A clip may play, and yet move nothing.
    if (pose.overlayer) this.#before ??= pose.allAxes().slice();
    const before = this.#before;
    before?.set(pose.allAxes());
    change(this.rig);
    if (pose.version === version || (before && areEqual(before, pose.allAxes()))) return;
    this.#objects.bodies.startLeg(this.object);
    this.#objects.bodies.changeFlags(this.object, POSED, 0);
  }

  /** From the rig's units to pixels, with the root at x, y. */
  projection(x = 0, y = 0, angle = this.#objects.headings.angleOf(this.object)): Projection {
    const { sprite } = this.#objects.looks.lookOf(this.object);
    return new Projection(x, y, sprite.kind === "puppet" ? sprite.scale : 1, angle);
  }

  /** Where its root is in the game's pixels. With a hitbox, that turns about the box's middle. */
  get #root(): [x: number, y: number] {
    const { bodies, looks, headings } = this.#objects;
    const [x, y] = looks.hitboxOf?.(this.object)?.shift ?? [0, 0];
    const angle = headings.angleOf(this.object);
    const [sin, cos] = [sinDegrees(angle), cosDegrees(angle)];
    return [bodies.middleOf(this.object, 0) + x * cos - y * sin, bodies.middleOf(this.object, 1) + x * sin + y * cos];
  }

  /** A place in the game's pixels, in the rig's units. */
  inward(x: number, y: number): number[] {
    const { scale, angle } = this.projection();
    const [rootX, rootY] = this.#root;
    const [dx, dy] = [x - rootX, y - rootY];
    const [sin, cos] = [sinDegrees(angle), cosDegrees(angle)];
    return [dx * cos + dy * sin, dy * cos - dx * sin].map((half) => clampTold(half / scale) || 0);
  }

  /** How many pixels past its box it can touch. */
  get reach(): number {
    const { skeleton } = this.rig.pose;
    return (lengthOf(offsetOf(skeleton, 0)) + skeleton.reaches[0]) * Math.abs(this.projection().scale);
  }

  /** As they are posed, in pixels from its root. */
  get bones(): readonly Capsule[] {
    const { pose } = this.rig;
    const { skeleton, version } = pose;
    const to = this.projection();
    const { angle, scale } = to;
    const last = this.#last;
    if (last?.version === version && last.angle === angle && last.scale === scale) return last.bones;
    const axes = pose.allAxes();
    const bones: Capsule[] = [];
    for (const part of skeleton.joints) {
      const { thickness = 1 } = gibOf(skeleton, part) ?? {};
      const [x, y] = [to.x(axes, part, ZERO), to.y(axes, part, ZERO)];
      for (const end of pose.outputsOf(part))
        bones.push([x, y, to.x(axes, part, end), to.y(axes, part, end), (thickness * scale) / 2]);
    }
    this.#last = { version, angle, scale, bones };
    return bones;
  }

  /** Its named joints, in the game's pixels, and turned by its heading. */
  get joints(): JointReport[] {
    const { names } = this.#objects;
    const { scale, angle } = this.projection();
    const root = Float64Array.from(UNTURNED);
    advance(root, 0, [...this.#root, 0]);
    turn(root, 0, 2, angle);
    return reportJoints(this.rig.pose, { root, scale, prefix: `${names.nameOf(this.object)}.` });
  }

  /** Its playing clips, with paths that start as those of its joints do. */
  get clips(): ClipReport[] {
    const object = this.#objects.names.nameOf(this.object);
    return this.rig.clips.map((clip) => ({
      ...clip,
      object,
      puppet: clip.puppet ? `${object}.${clip.puppet}` : object,
    }));
  }
}

function areEqual(a: Float64Array, b: Float64Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** As much as a message to a joint may hold. */
export const clampTold = (value: number): number => Math.max(-MOST_TOLD, Math.min(MOST_TOLD, value));
