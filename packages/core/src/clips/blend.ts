import { BY_ANGLES, BY_ROTATION, type Overlay, OWN } from "../pose/overlay.js";
import { anglesAt, type Pose } from "../pose/pose.js";
import { slerpAll, writeRotation } from "../pose/quaternions.js";
import type { Reel, Strip } from "./reel.js";
import { keyAt, sample } from "./sample.js";

/** A clip on a puppet, at some time and weight. */
export interface Pull {
  readonly reel: Reel;
  readonly puppet: number;
  readonly time: number;
  readonly weight: number;
  /** For each strip, the key that was last found. */
  readonly cursors: Int32Array;
  /** The joints whose angles were taken out of it, counted from the puppet. */
  readonly released: ReadonlySet<number> | undefined;
}

/** Pulls the joints of a pose toward one clip after another. */
export class Blend implements Overlay {
  readonly forms: Uint8Array;
  readonly angles: Float64Array;
  readonly rotations: Float64Array;
  readonly positions: Float64Array;
  readonly #pose: Pose;
  /** The row of one strip, and the rotations that it pulls. */
  #row = new Float64Array(0);
  #pulled = new Float64Array(0);

  constructor(pose: Pose) {
    const { parts, offsets, rotations, followers } = pose.skeleton;
    this.#pose = pose;
    this.forms = new Uint8Array(parts.length);
    this.angles = new Float64Array(parts.length * 3);
    this.rotations = new Float64Array(rotations.length);
    this.positions = followers ? offsets.slice() : offsets;
  }

  /** Gives some parts back their own orientations and positions. */
  clear(first: number, end: number): void {
    const { positions } = this;
    const { offsets } = this.#pose.skeleton;
    this.forms.fill(OWN, first, end);
    if (positions !== offsets) for (let at = first * 3; at < end * 3; at++) positions[at] = offsets[at];
  }

  pull(pull: Pull): void {
    const { reel, time, cursors } = pull;
    if (pull.weight === 0) return;
    for (let index = 0; index < reel.strips.length; index++) {
      const strip = reel.strips[index];
      if (this.#row.length < strip.width) {
        this.#row = new Float64Array(strip.width);
        this.#pulled = new Float64Array(strip.width);
      }
      cursors[index] = keyAt(strip.times, time, cursors[index]);
      sample(strip, cursors[index], time, this.#row);
      if (strip.property === "angles") this.#pullAngles(strip, pull);
      else if (strip.property === "rotation") this.#pullRotations(strip, pull);
      else this.#pullPositions(strip, pull);
    }
  }

  #pullPositions({ joints }: Strip, { puppet, weight }: Pull): void {
    for (let column = 0; column < joints.length; column++)
      pullThree(this.positions, (puppet + joints[column]) * 3, this.#row, column * 3, weight);
  }

  #pullAngles({ joints }: Strip, { puppet, weight, released }: Pull): void {
    const { forms, angles } = this;
    for (let column = 0; column < joints.length; column++) {
      if (released?.has(joints[column])) continue;
      const part = puppet + joints[column];
      if (weight < 1 && forms[part] === OWN) this.#pose.writeOwnAngles(part, angles, part * 3);
      else if (weight < 1 && forms[part] === BY_ROTATION) angles.set(anglesAt(this.rotations, part * 4), part * 3);
      pullThree(angles, part * 3, this.#row, column * 3, weight);
      forms[part] = BY_ANGLES;
    }
  }

  #pullRotations({ joints }: Strip, { puppet, weight, released }: Pull): void {
    const { forms, rotations } = this;
    const row = this.#row;
    const pulled = this.#pulled;
    if (weight < 1) {
      for (let column = 0; column < joints.length; column++) {
        const part = puppet + joints[column];
        if (forms[part] === BY_ROTATION) copyFour(pulled, column * 4, rotations, part * 4);
        else if (forms[part] === OWN) this.#pose.writeOwnRotation(part, pulled, column * 4);
        else writeRotation(pulled, column * 4, this.angles, part * 3);
      }
      slerpAll(row, pulled, 0, row, 0, joints.length, weight);
    }
    for (let column = 0; column < joints.length; column++) {
      if (released?.has(joints[column])) continue;
      const part = puppet + joints[column];
      copyFour(rotations, part * 4, row, column * 4);
      forms[part] = BY_ROTATION;
    }
  }
}

function pullThree(values: Float64Array, at: number, row: Float64Array, from: number, weight: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const goal = row[from + axis];
    values[at + axis] = weight < 1 ? values[at + axis] + (goal - values[at + axis]) * weight : goal;
  }
}

function copyFour(into: Float64Array, at: number, values: Float64Array, from: number): void {
  into[at] = values[from];
  into[at + 1] = values[from + 1];
  into[at + 2] = values[from + 2];
  into[at + 3] = values[from + 3];
}
