import type { DepthScene } from "@tagcade/model";
import { Box3, Matrix4, Vector3 } from "three";
import type { Assets } from "../assets/assets.js";
import { frameOf, originOf } from "./frames.js";
import type { Extent, Look } from "./look.js";
import { looksOf } from "./looks-of.js";

/** All of a world's puppets, as they were last posed. */
export interface Figures {
  readonly looks: readonly Look[];
  /** Holds all that is drawn. It is never empty. */
  readonly bounds: Box3;
  /** Whether a clip can carry one of them away. */
  readonly travels: boolean;
  pose(frames: Float64Array): void;
  /** Their bounds, and the room that they can be expected to sweep. */
  room(): Box3;
  /** Where each joint that shows something is. */
  joints(): { readonly part: number; readonly place: Vector3 }[];
}

export function createFigures(scene: DepthScene, assets: Assets): Figures {
  const { parts, clips } = scene.world;
  const looks = looksOf(scene, assets);
  const extents = looks.flatMap((look) => look.extents);
  const [bounds, placed, matrix] = [new Box3(), new Box3(), new Matrix4()];
  let { frames } = scene;

  const place = ({ part, box }: Extent): Box3 => placed.copy(box).applyMatrix4(frameOf(frames, part, matrix));

  function pose(next: Float64Array): void {
    frames = next;
    for (const look of looks) look.pose(frames);
    bounds.makeEmpty();
    for (const extent of extents) if (Number.isFinite(place(extent).min.distanceTo(placed.max))) bounds.union(placed);
    if (bounds.isEmpty()) bounds.expandByPoint(new Vector3());
    if (bounds.min.equals(bounds.max)) bounds.expandByScalar(1);
  }

  /** As in two dimensions, a gib whose joint has no limits can sweep a disc. Where there are clips, it is taken to keep to those. */
  function room(): Box3 {
    const room = bounds.clone();
    if (clips) return room;
    const pivots: (number | undefined)[] = [];
    for (const part of parts) {
      const isFree = part.kind === "joint" && part.gib !== undefined && !part.limits && !part.rotation;
      pivots.push(pivots[part.parent] ?? (isFree ? pivots.length : undefined));
    }
    const [pivot, middle, size] = [new Vector3(), new Vector3(), new Vector3()];
    for (const extent of extents) {
      const part = pivots[extent.part];
      if (part === undefined) continue;
      place(extent)
        .getCenter(middle)
        .sub(originOf(frames, part, pivot));
      placed.getSize(size);
      const across = 2 * Math.hypot(Math.abs(middle.x) + size.x / 2, Math.abs(middle.y) + size.y / 2);
      if (Number.isFinite(across)) room.union(placed.setFromCenterAndSize(pivot, size.set(across, across, 0)));
    }
    return room;
  }

  pose(frames);
  return {
    looks,
    bounds,
    travels: clips !== undefined && parts.some((part) => part.kind === "joint" && part.rotation),
    pose,
    room,
    joints: () =>
      [...new Set(extents.map(({ part }) => part))].map((part) => ({
        part,
        place: originOf(frames, part, new Vector3()),
      })),
  };
}
