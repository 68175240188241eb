import type { GameDefinition, Snapshot, WorldDefinition } from "@tagcade/core";

/** How far back one can go. */
const SECONDS = 60;
const MOST_KEYFRAMES = 240;
const BUDGET_BYTES = 64 * 2 ** 20;
/** More than a snapshot takes for one object or joint, and for one variable or timer. */
const BODY_BYTES = 400;
const SLOT_BYTES = 16;

interface Keyframe {
  readonly frame: number;
  readonly snapshot: Snapshot;
}

interface Subject {
  readonly frame: number;
  readonly framerate: number;
  snapshot(into?: Snapshot): Snapshot;
}

/** A snapshot does not tell its size, so this gives a bound on it. */
export function snapshotBytes(definition: GameDefinition | WorldDefinition): number {
  if (definition.kind === "world") return definition.parts.length * BODY_BYTES;
  const { objects, roles, rigs, variables: globals } = definition;
  let bytes = BODY_BYTES + globals.length * SLOT_BYTES;
  for (const { sprites, variables, role } of objects) {
    const joints = sprites[0]?.kind === "puppet" ? (rigs?.[sprites[0].rig]?.parts.length ?? 0) : 0;
    bytes += (1 + joints) * BODY_BYTES + (variables.length + (roles[role]?.timers.length ?? 0)) * SLOT_BYTES;
  }
  return bytes;
}

/** Snapshots at even steps through the last minute. A bigger game gets fewer, so their memory is bounded. */
export class Keyframes {
  readonly #subject: Subject;
  readonly #most: number;
  readonly #interval: number;
  #kept: [Keyframe, ...Keyframe[]];

  constructor(subject: Subject, bytesEach: number) {
    this.#subject = subject;
    const spans = Math.max(1, Math.min(MOST_KEYFRAMES, Math.floor(BUDGET_BYTES / bytesEach)));
    this.#interval = Math.ceil((SECONDS * subject.framerate) / spans);
    this.#most = Math.ceil((SECONDS * subject.framerate) / this.#interval) + 1;
    this.#kept = [{ frame: subject.frame, snapshot: subject.snapshot() }];
  }

  get earliest(): number {
    return this.#kept[0].frame;
  }

  /** Takes a snapshot, if one is due in this frame. */
  note(): void {
    const { frame } = this.#subject;
    if (frame % this.#interval !== 0 || frame <= (this.#kept.at(-1)?.frame ?? 0)) return;
    const spare = this.#kept.length >= this.#most ? this.#kept.shift() : undefined;
    this.#kept.push({ frame, snapshot: this.#subject.snapshot(spare?.snapshot) });
  }

  /** The last one up to a frame, or else the earliest. */
  before(frame: number): Keyframe {
    return this.#kept.findLast((keyframe) => keyframe.frame <= frame) ?? this.#kept[0];
  }

  dropAfter(frame: number): void {
    this.#kept.length = this.#kept.indexOf(this.before(frame)) + 1;
  }
}
