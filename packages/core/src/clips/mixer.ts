import type { Overlay, Overlayer } from "../pose/overlay.js";
import type { Pose } from "../pose/pose.js";
import { Blend } from "./blend.js";
import { type ClipReport, reportClip } from "./clip-report.js";
import type { Lesson } from "./lessons.js";
import { type Lists, type Span, type Start, Troupe } from "./troupe.js";

/** Plays the clips of one rig over its pose. It blends them only when the pose is read. */
export class Mixer implements Overlayer {
  readonly #pose: Pose;
  readonly #blend: Blend;
  readonly #troupes: readonly Troupe[];
  /** For each part, the index of its troupe, or -1. */
  readonly #troupeOf: Int32Array;

  constructor(pose: Pose, spans: readonly (Span & Lists)[], framerate: number) {
    const { skeleton } = pose;
    this.#pose = pose;
    this.#blend = new Blend(pose);
    this.#troupes = spans.map((span) => new Troupe(skeleton, span, span, framerate));
    this.#troupeOf = new Int32Array(skeleton.parts.length).fill(-1);
    for (const [index, { first, end }] of spans.entries()) this.#troupeOf.fill(index, first, end);
    pose.overlayer = this;
  }

  get clips(): ClipReport[] {
    return this.#troupes.flatMap(({ layers }) => layers.map((layer) => reportClip(this.#pose.skeleton, layer)));
  }

  overlay(part?: number): Overlay {
    if (part === undefined) for (const troupe of this.#troupes) troupe.blendInto(this.#blend);
    else if (this.#troupeOf[part] >= 0) this.#troupes[this.#troupeOf[part]].blendInto(this.#blend);
    return this.#blend;
  }

  turns(joint: number): boolean {
    return this.#troupeOf[joint] >= 0 && this.#troupes[this.#troupeOf[joint]].turns(joint);
  }

  release(joint: number): void {
    this.#change(joint).release(joint);
  }

  play(puppet: number, clip: number, start: Start): void {
    this.#change(puppet).play(puppet, clip, start);
  }

  stop(puppet: number, clip: number, frames: number): void {
    this.#change(puppet).stop(puppet, clip, frames);
  }

  teach(lesson: Lesson): void {
    this.#change(lesson.puppet).teach(lesson);
  }

  advance(): void {
    for (const troupe of this.#troupes) if (troupe.advance()) this.#pose.version++;
  }

  /** Ends every clip, and forgets what was learnt. */
  reset(): void {
    for (const troupe of this.#troupes) troupe.reset();
    this.#pose.version++;
  }

  /** Catches up with a state that was replaced. */
  refresh(): void {
    for (const troupe of this.#troupes) troupe.refresh();
  }

  /** The troupe of a part, which is about to change the pose. */
  #change(part: number): Troupe {
    this.#pose.version++;
    return this.#troupes[this.#troupeOf[part]];
  }
}
