import {
  atan2Degrees,
  cosDegrees,
  type Gib,
  type PictureDefinition,
  type SceneItem,
  sinDegrees,
  type Vector3,
} from "@tagcade/model";
import { pictureOfImage } from "../pictures/pictures.js";
import { AXES, coordinate, lengthOf, ZERO } from "./axes.js";
import type { Pose } from "./pose.js";

/** Lays a rig's units on the window: drops z, turns by `angle` degrees, scales, and moves the origin to x, y. */
export class Projection {
  readonly scale: number;
  readonly angle: number;
  readonly #x: number;
  readonly #y: number;
  readonly #sin: number;
  readonly #cos: number;

  constructor(x: number, y: number, scale: number, angle = 0) {
    this.scale = scale;
    this.angle = angle;
    this.#x = x;
    this.#y = y;
    this.#sin = sinDegrees(angle) * scale;
    this.#cos = cosDegrees(angle) * scale;
  }

  /** Where a point of a part falls, given every part's axes. */
  x(axes: Float64Array, part: number, point: Vector3): number {
    return (
      this.#x +
      coordinate(axes, part * AXES, point, 0) * this.#cos -
      coordinate(axes, part * AXES, point, 1) * this.#sin
    );
  }

  y(axes: Float64Array, part: number, point: Vector3): number {
    return (
      this.#y +
      coordinate(axes, part * AXES, point, 0) * this.#sin +
      coordinate(axes, part * AXES, point, 1) * this.#cos
    );
  }
}

/** How to draw one rig. */
export interface RigStyle {
  readonly projection: Projection;
  readonly pictures: readonly PictureDefinition[];
  /** In pixels, for a gib that gives none. */
  readonly thickness: number;
  nameOf(part: number): string;
}

/** Adds each gib, in file order: its texture, or else a bone to each output. */
export function drawRig(pose: Pose, style: RigStyle, items: SceneItem[]): void {
  const { projection } = style;
  const axes = pose.allAxes();
  const { joints, gibs, gibOfJoint } = pose.skeleton;
  for (let joint = 0; joint < joints.length; joint++) {
    if (gibOfJoint[joint] < 0) continue;
    const part = joints[joint];
    const gib = gibs[gibOfJoint[joint]];
    if (gib.texture) {
      items.push(drawTexture(axes, part, gib.texture, style));
      continue;
    }
    const name = style.nameOf(part);
    const thickness = gib.thickness === undefined ? style.thickness : gib.thickness * projection.scale;
    const x1 = projection.x(axes, part, ZERO);
    const y1 = projection.y(axes, part, ZERO);
    for (const output of pose.skeleton.followers ? pose.outputsOf(part) : gib.outputs) {
      const x2 = projection.x(axes, part, output);
      const y2 = projection.y(axes, part, output);
      items.push({ kind: "line", name, part, x1, y1, x2, y2, thickness, color: gib.color });
    }
  }
}

/** The middle of a texture, in its joint's frame. */
export function middleOfTexture(
  { picture, corner }: NonNullable<Gib["texture"]>,
  pictures: readonly PictureDefinition[],
): Vector3 {
  return [corner[0] + pictures[picture].width / 2, corner[1] + pictures[picture].height / 2, corner[2]];
}

function drawTexture(
  axes: Float64Array,
  part: number,
  texture: NonNullable<Gib["texture"]>,
  style: RigStyle,
): SceneItem {
  const { projection, pictures } = style;
  const [rightX, rightY, , downX, downY] = axes.subarray(part * AXES);
  // A gib that is turned out of the plane looks shorter, and from behind it is mirrored.
  const across = lengthOf([rightX, rightY, 0]);
  const down = across === 0 ? 0 : (rightX * downY - rightY * downX) / across;
  const picture = pictureOfImage(pictures[texture.picture], down < 0 ? "vertical" : undefined);
  const width = picture.width * across * projection.scale;
  const height = picture.height * Math.abs(down) * projection.scale;
  const middle = middleOfTexture(texture, pictures);
  const x = projection.x(axes, part, middle) - width / 2;
  const y = projection.y(axes, part, middle) - height / 2;
  const angle = atan2Degrees(rightY, rightX) + projection.angle;
  return { kind: "picture", name: style.nameOf(part), part, x, y, width, height, angle, picture };
}
