import type { Color } from "../values/colors.js";
import type { Vector3 } from "../values/vectors.js";
import type { Models } from "./models.js";
import type { Rig } from "./rig.js";
import type { PictureDefinition } from "./sprite.js";

/** A whole world as plain data, with its includes expanded. A puppet's file gives a world that holds only it. */
export interface WorldDefinition extends Rig {
  readonly format: 1;
  readonly kind: "world";
  readonly name?: string;
  readonly floors: readonly Floor[];
  readonly pictures: readonly PictureDefinition[];
  /** Absent if it has no mesh or material that could be read. */
  readonly models?: Models;
}

/** The plane between two opposite corners. */
export interface Floor {
  /** The index of the world that it is in, among `parts`. */
  readonly part: number;
  readonly p1: Vector3;
  readonly p2: Vector3;
  readonly color?: Color;
}
