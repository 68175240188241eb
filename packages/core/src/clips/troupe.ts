import type { ClipEnd } from "@tagcade/model";
import type { Skeleton } from "../pose/skeleton.js";
import type { Blend } from "./blend.js";
import { Layer } from "./layer.js";
import { type Lesson, numbersOf, readLessons, reelOfLesson } from "./lessons.js";
import { readPlaying, writePlaying } from "./playing.js";
import { type Reel, reelOf } from "./reel.js";

export const MOST_PLAYING = 16;

/** The parts of a puppet that has clips, and is in no other that has. No clip reaches from one such span into another. */
export interface Span {
  readonly first: number;
  readonly end: number;
}

/** Where a span's state is. */
export interface Lists {
  readonly playing: number[];
  readonly lessons: number[];
}

/** How to start a clip. */
export interface Start {
  readonly frames: number;
  readonly speed: number;
  readonly end?: ClipEnd | undefined;
}

export function spansOf({ parts }: Skeleton): Span[] {
  const spans: Span[] = [];
  for (let first = 0; first < parts.length; first++) {
    const part = parts[first];
    if (part.kind !== "puppet" || !part.clips?.length) continue;
    let end = first + 1;
    while (end < parts.length && parts[end].parent >= first) end++;
    spans.push({ first, end });
    first = end - 1;
  }
  return spans;
}

/** The clips of one span, oldest first. It writes each change through to its lists. */
export class Troupe {
  readonly #skeleton: Skeleton;
  readonly #span: Span;
  readonly #lists: Lists;
  readonly #framerate: number;
  #layers: Layer[] = [];
  #learnt: { readonly lesson: Lesson; readonly reel: Reel }[] = [];
  #isBlended = true;

  constructor(skeleton: Skeleton, span: Span, lists: Lists, framerate: number) {
    this.#skeleton = skeleton;
    this.#span = span;
    this.#lists = lists;
    this.#framerate = framerate;
  }

  get layers(): readonly Layer[] {
    return this.#layers;
  }

  /** Catches up with lists that were written to from outside. */
  refresh(): void {
    this.#learnt = readLessons(this.#lists.lessons).map((lesson) => this.#withReel(lesson));
    this.#readLayers();
  }

  reset(): void {
    this.#lists.playing.length = 0;
    this.#lists.lessons.length = 0;
    this.refresh();
  }

  play(puppet: number, clip: number, { frames, speed, end = this.#skeleton.clips[clip].end }: Start): void {
    const reel = this.#reelOf(puppet, clip);
    if (!reel) return;
    const unplayed = { age: 0, fadeFrom: 0, fadeFrames: 0, faded: 0, released: undefined };
    this.#layers.push(new Layer({ puppet, clip, speed, end, frames, ...unplayed }, reel, this.#framerate));
    this.#dropCovered();
    const own = this.#layers.filter((layer) => layer.puppet === puppet && !layer.isOver);
    if (own.length > MOST_PLAYING) own[0].isOver = true;
    this.#save();
  }

  stop(puppet: number, clip: number, frames: number): void {
    for (const layer of this.#layers) if (layer.puppet === puppet && layer.clip === clip) layer.stop(frames);
    this.#save();
  }

  /** If the clip is playing, it goes on with its new tracks. */
  teach(lesson: Lesson): void {
    const at = this.#learnt.findIndex(({ lesson: old }) => old.puppet === lesson.puppet && old.clip === lesson.clip);
    const [old, numbers] = [at < 0 ? [] : numbersOf(this.#learnt[at].lesson), numbersOf(lesson)];
    if (old.length === numbers.length && old.every((number, index) => number === numbers[index])) return;
    this.#learnt[at < 0 ? this.#learnt.length : at] = this.#withReel(lesson);
    const { lessons } = this.#lists;
    lessons.length = 0;
    for (const each of this.#learnt) for (const number of numbersOf(each.lesson)) lessons.push(number);
    this.#readLayers();
    this.#dropCovered();
    this.#save();
  }

  turns(joint: number): boolean {
    for (const layer of this.#layers) if (layer.turns(joint)) return true;
    return false;
  }

  release(joint: number): void {
    for (const layer of this.#layers) {
      if (!layer.turns(joint)) continue;
      layer.released ??= new Set();
      layer.released.add(joint - layer.puppet);
    }
    this.#dropCovered();
    this.#save();
  }

  /** Takes each clip one frame further. Gives whether there was any. */
  advance(): boolean {
    if (this.#layers.length === 0) return false;
    let hasSettled = false;
    for (const layer of this.#layers) {
      layer.advance();
      hasSettled ||= layer.age === layer.frames;
    }
    if (hasSettled) this.#dropCovered();
    this.#save();
    return true;
  }

  /** Brings its parts of a blend up to date. */
  blendInto(blend: Blend): void {
    if (this.#isBlended) return;
    blend.clear(this.#span.first, this.#span.end);
    for (const layer of this.#layers) blend.pull(layer);
    this.#isBlended = true;
  }

  #withReel(lesson: Lesson): { lesson: Lesson; reel: Reel } {
    return { lesson, reel: reelOfLesson(this.#skeleton, lesson) };
  }

  /** Nothing for one that is yet to be learnt. */
  #reelOf(puppet: number, clip: number): Reel | undefined {
    const written = this.#skeleton.clips[clip];
    if (!written.isLearnt) return reelOf(written);
    return this.#learnt.find(({ lesson }) => lesson.puppet === puppet && lesson.clip === clip)?.reel;
  }

  #readLayers(): void {
    this.#layers = readPlaying(this.#lists.playing).flatMap((playing) => {
      const reel = this.#reelOf(playing.puppet, playing.clip);
      return reel ? new Layer(playing, reel, this.#framerate) : [];
    });
    this.#isBlended = false;
  }

  #dropCovered(): void {
    const layers = this.#layers;
    layers.forEach((later, index) => {
      if (later.isSettled) for (let at = 0; at < index; at++) layers[at].isOver ||= later.covers(layers[at]);
    });
  }

  #save(): void {
    if (this.#layers.some(isOver)) this.#layers = this.#layers.filter((layer) => !layer.isOver);
    writePlaying(this.#layers, this.#lists.playing);
    this.#isBlended = false;
  }
}

const isOver = (layer: Layer): boolean => layer.isOver;
