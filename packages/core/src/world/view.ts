import type { Floor, Scene, SceneItem, Vector3, WorldDefinition } from "@tagcade/model";
import { AXES, coordinate, lengthOf, vectorOf, ZERO } from "../pose/axes.js";
import { drawRig, middleOfTexture, Projection } from "../pose/draw-rig.js";
import { Pose } from "../pose/pose.js";
import { gibOf } from "../pose/skeleton.js";
import { sweepClips } from "./clip-sweep.js";

// A world has no window of its own. This one fills 80 by 24 characters with square pixels.
const WIDTH = 800;
const HEIGHT = 480;
const MARGIN = 20;
const BACKGROUND = "#0b1020";
const FLOOR = "#1d2433";
const BONE_PIXELS = 6;
/** The view is never higher than so many times all that it shows, however far a clip carries that. */
const MOST_ROOM = 4;

/** The least and the greatest x, and then y. */
type Bounds = [number, number, number, number];

const noBounds = (): Bounds => [Infinity, -Infinity, Infinity, -Infinity];

/**
 * Draws a world scaled to fit. The view holds what its joints can sweep, so that it stays still while they move. If clips
 * carry everything so far that it would be tiny, the view keeps its size and slides along.
 */
export function createView(definition: WorldDefinition, pose: Pose): () => Scene {
  const swept = sweptBounds(definition, new Pose(pose.skeleton));
  const room = pose.skeleton.rotations.length > 0 ? coverClips(definition, pose, swept) * MOST_ROOM : Infinity;
  const most = [(room * WIDTH) / HEIGHT, room];
  const slides = swept[1] - swept[0] > most[0] || swept[3] - swept[2] > most[1];
  const names: string[] = [];
  const nameOf = (part: number): string => {
    names[part] ??= pose.skeleton.paths.of(part);
    return names[part];
  };
  const drawIn = (bounds: Bounds): SceneItem[] => {
    const projection = fit(bounds);
    const items = definition.floors.map((floor) => drawFloor(floor, pose.allAxes(), projection));
    drawRig(pose, { projection, pictures: definition.pictures, thickness: BONE_PIXELS, nameOf }, items);
    return items;
  };
  return () => {
    const shown = slides ? slide(swept, most, cover(definition, pose, noBounds())) : swept;
    const still = drawIn(shown);
    const items = still.every(isInView) ? still : drawIn(cover(definition, pose, [...shown]));
    return { width: WIDTH, height: HEIGHT, background: BACKGROUND, items };
  };
}

/** Widens the bounds to hold what clips sweep. Gives the height of the least view that could hold any one pose of them. */
function coverClips(definition: WorldDefinition, { skeleton }: Pose, bounds: Bounds): number {
  const heightFor = ([left, right, top, bottom]: Bounds): number =>
    Math.max(((right - left) * HEIGHT) / WIDTH, bottom - top);
  let height = heightFor(bounds);
  sweepClips(skeleton, (pose) => {
    const own = cover(definition, pose, noBounds());
    height = Math.max(height, heightFor(own));
    for (let side = 0; side < 4; side++) bounds[side] = (side % 2 ? Math.max : Math.min)(bounds[side], own[side]);
  });
  return height || Infinity;
}

/** As much of what is swept as is allowed on each axis, about the middle of what there is now. */
function slide(swept: Bounds, most: readonly number[], now: Bounds): Bounds {
  const along = (axis: number): [number, number] => {
    const [low, high] = swept.slice(axis * 2);
    const size = Math.min(high - low, most[axis]);
    const start = Math.max(low, Math.min(high - size, (now[axis * 2] + now[axis * 2 + 1] - size) / 2));
    return [start, start + size];
  };
  return [...along(0), ...along(1)];
}

const isWithin = (x: number, y: number): boolean => x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT;

function isInView(item: SceneItem): boolean {
  if (item.kind === "line") return isWithin(item.x1, item.y1) && isWithin(item.x2, item.y2);
  return isWithin(item.x + item.width / 2, item.y + item.height / 2);
}

function include(bounds: Bounds, axes: Float64Array, part: number, point: Vector3, radius: number): void {
  for (let axis = 0; axis < 2; axis++) {
    const place = coordinate(axes, part * AXES, point, axis);
    bounds[axis * 2] = Math.min(bounds[axis * 2], place - radius);
    bounds[axis * 2 + 1] = Math.max(bounds[axis * 2 + 1], place + radius);
  }
}

/** Widens the bounds to hold every gib of a pose. */
function cover({ pictures }: WorldDefinition, pose: Pose, bounds: Bounds): Bounds {
  const axes = pose.allAxes();
  for (const part of pose.skeleton.joints) {
    const gib = gibOf(pose.skeleton, part);
    if (!gib) continue;
    const radius = (gib.thickness ?? 0) / 2;
    include(bounds, axes, part, ZERO, radius);
    for (const output of pose.outputsOf(part)) include(bounds, axes, part, output, radius);
    if (!gib.texture) continue;
    const { width, height } = pictures[gib.texture.picture];
    include(bounds, axes, part, middleOfTexture(gib.texture, pictures), lengthOf([width / 2, height / 2, 0]));
  }
  return bounds;
}

/** Covers the starting pose and poses across the limits. A gib's joint with no limits can sweep a whole disc, unless it was imported. */
function sweptBounds(definition: WorldDefinition, pose: Pose): Bounds {
  const { parts, reaches } = pose.skeleton;
  const bounds = noBounds();
  const inDisc = new Uint8Array(parts.length);
  pose.reset();
  for (const share of [undefined, 0, 0.25, 0.5, 0.75, 1]) {
    parts.forEach((part, index) => {
      if (part.kind !== "joint" || !part.limits || share === undefined) return;
      const { min, max } = part.limits;
      pose.moveTo(
        index,
        vectorOf((axis) => min[axis] + (max[axis] - min[axis]) * share),
        0,
      );
    });
    cover(definition, pose, bounds);
    parts.forEach((part, index) => {
      const isFree = part.kind === "joint" && !part.limits && !part.rotation && part.gib !== undefined;
      inDisc[index] = isFree || inDisc[part.parent] ? 1 : 0;
      if (isFree && !inDisc[part.parent]) include(bounds, pose.allAxes(), index, ZERO, reaches[index]);
    });
  }
  return bounds[0] <= bounds[1] ? bounds : [-1, 1, -1, 1];
}

function fit([left, right, top, bottom]: Bounds): Projection {
  const room = Math.min((WIDTH - 2 * MARGIN) / (right - left), (HEIGHT - 2 * MARGIN) / (bottom - top));
  const scale = Number.isFinite(room) ? room : 1;
  return new Projection((WIDTH - (left + right) * scale) / 2, (HEIGHT - (top + bottom) * scale) / 2, scale);
}

/** Seen edge on, a floor is still as thick as a bone. */
function drawFloor({ part, p1, p2, color = FLOOR }: Floor, axes: Float64Array, projection: Projection): SceneItem {
  const span = (a: number, b: number, most: number): [number, number] => {
    const [from, to] = [Math.min(a, b), Math.max(a, b, Math.min(a, b) + BONE_PIXELS)].map((end) =>
      Math.max(0, Math.min(most, end)),
    );
    return [from, to - from];
  };
  const [x, width] = span(projection.x(axes, part, p1), projection.x(axes, part, p2), WIDTH);
  const [y, height] = span(projection.y(axes, part, p1), projection.y(axes, part, p2), HEIGHT);
  return { kind: "rectangle", name: "floor", part, x, y, width, height, color };
}
