import type { Box3, InstancedMesh, Intersection, SkinnedMesh } from "three";

/** A box in a part's frame that holds something drawn. */
export interface Extent {
  readonly part: number;
  readonly box: Box3;
}

/** One draw call's worth of a world's puppets. */
export interface Look {
  readonly mesh: InstancedMesh | SkinnedMesh;
  readonly extents: readonly Extent[];
  pose(frames: Float64Array): void;
  /** The joint that a ray has hit. */
  partAt(hit: Intersection): number;
}
