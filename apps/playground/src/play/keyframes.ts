import type { Snapshot } from "@tagcade/core";

/** How far back one can go. */
const SECONDS = 60;
const MOST_KEYFRAMES = 240;
const BUDGET_BYTES = 64 * 2 ** 20;
/** More than an object or a joint takes in a snapshot, unless it has dozens of variables. */
const BYTES_EACH = 400;

interface Keyframe {
  readonly frame: number;
  readonly snapshot: Snapshot;
}

interface Subject {
  readonly frame: number;
  readonly framerate: number;
  snapshot(into?: Snapshot): Snapshot;
}

/** Snapshots at even steps through the last minute. A bigger game gets fewer, so their memory is bounded. */
export class Keyframes {
  readonly #subject: Subject;
  readonly #most: number;
  readonly #interval: number;
  #kept: [Keyframe, ...Keyframe[]];

  /** `size` counts the subject's objects and joints. */
  constructor(subject: Subject, size: number) {
    this.#subject = subject;
    const spans = Math.max(1, Math.min(MOST_KEYFRAMES, Math.floor(BUDGET_BYTES / (size * BYTES_EACH))));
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
