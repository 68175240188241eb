import type { DepthScene, Plugin, Scene, WorldDefinition } from "@tagcade/model";
import type { ClipReport } from "../clips/clip-report.js";
import type { Addressed, WorldEvent } from "../events/game-event.js";
import type { RestartOptions } from "../playback/timeline.js";
import type { JointReport } from "../pose/joint-report.js";
import type { Replay, Snapshot, StoredSnapshot } from "../storage/stored.js";

/** How to start a world. */
export interface WorldOptions {
  /** A whole number; 1 unless given. */
  readonly seed?: number | undefined;
  /** Plays this back, with its own seed. */
  readonly replay?: Replay | undefined;
  readonly plugins?: readonly Plugin[] | undefined;
}

/** A running world. The same definition, seed and messages give the same hash, on every engine. */
export interface World {
  readonly definition: WorldDefinition;
  readonly seed: number;
  /** Frames a second, when it is played in real time. */
  readonly framerate: number;
  /** How many frames have been stepped. */
  readonly frame: number;
  /** The named joints, in file order. */
  readonly joints: JointReport[];
  /** The clips that are playing. Those of one puppet come oldest first. */
  readonly clips: readonly ClipReport[];
  /** Delivers a message now, just before the next frame. An unknown path or type is a `RangeError` that says what exists. */
  send(message: Addressed): void;
  /** Plays one frame. */
  step(): void;
  /** The whole world, scaled to fit. */
  draw(): Scene;
  /** Where every part is, for a renderer that draws in three dimensions. */
  drawInDepth(): DepthScene;
  /** Copies the whole state, with what actors have learnt. It can write into an earlier snapshot. */
  snapshot(into?: Snapshot): Snapshot;
  /** Goes to a snapshot of the same definition, in either form. Any other is a `FormatError`, and changes nothing. */
  restore(snapshot: Snapshot | StoredSnapshot): void;
  /** Goes back to frame 0, as a new world would start. A new seed ends any replay. */
  restart(options?: RestartOptions): void;
  /** Sixteen hexadecimal digits that stand for the whole state. */
  hash(): string;
  /** Tells `listener` of each event as it happens, until the function that it returns is called. */
  watch(listener: (event: WorldEvent) => void): () => void;
}
