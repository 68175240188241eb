import type { Message, Plugin, Scene, Vector3, WorldDefinition } from "@tagcade/model";
import type { Snapshot, StoredSnapshot } from "../storage/snapshot.js";

/** How to start a world. */
export interface WorldOptions {
  /** A whole number; 1 unless given. */
  readonly seed?: number | undefined;
  readonly plugins?: readonly Plugin[] | undefined;
}

/** A copy of one joint's live values. */
export interface JointReport {
  readonly path: string;
  /** In world coordinates, as `tip` is. */
  readonly position: Vector3;
  readonly tip: Vector3;
  /** Its own angles. */
  readonly orientation: Vector3;
}

/** A running world. The same definition, seed and messages give the same hash, on every engine. */
export interface World {
  readonly definition: WorldDefinition;
  /** Frames a second, when it is played in real time. */
  readonly framerate: number;
  /** How many frames have been stepped. */
  readonly frame: number;
  /** The named joints, in file order. */
  readonly joints: JointReport[];
  /** Delivers a message now, just before the next frame. An unknown path or type is a `RangeError` that says what exists. */
  send(message: Message & { readonly to: string }): void;
  /** Plays one frame. */
  step(): void;
  /** The whole world, scaled to fit. */
  draw(): Scene;
  /** Copies the whole state, with what actors have learnt. It can write into an earlier snapshot. */
  snapshot(into?: Snapshot): Snapshot;
  /** Goes to a snapshot of the same definition, in either form. Any other is a `FormatError`, and changes nothing. */
  restore(snapshot: Snapshot | StoredSnapshot): void;
  /** Sixteen hexadecimal digits that stand for the whole state. */
  hash(): string;
}
