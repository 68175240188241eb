import type { ClipEnd } from "@tagcade/model";
import type { Pull } from "./blend.js";
import { type Playing, secondsOf, weightOf } from "./playing.js";
import type { Reel } from "./reel.js";

/** A frame this near a clip's end is at it: a few parts in ten million, since files hold their times in 32 bits. */
const AT_END = 1.000_000_2;
/** A share of a loop this near its end is the start of the next. */
const AT_TURN = 1e-9;

/** A clip that is playing, with what follows from its state. */
export class Layer implements Playing, Pull {
  readonly puppet: number;
  readonly clip: number;
  readonly speed: number;
  readonly end: ClipEnd;
  readonly frames: number;
  age: number;
  fadeFrom: number;
  fadeFrames: number;
  faded: number;
  released: Set<number> | undefined;
  readonly reel: Reel;
  readonly cursors: Int32Array;
  time = 0;
  weight = 0;
  isOver = false;
  readonly #framerate: number;

  constructor(playing: Playing, reel: Reel, framerate: number) {
    this.puppet = playing.puppet;
    this.clip = playing.clip;
    this.speed = playing.speed;
    this.end = playing.end;
    this.frames = playing.frames;
    this.age = playing.age;
    this.fadeFrom = playing.fadeFrom;
    this.fadeFrames = playing.fadeFrames;
    this.faded = playing.faded;
    this.released = playing.released;
    this.reel = reel;
    this.cursors = new Int32Array(reel.strips.length);
    this.#framerate = framerate;
    this.#follow();
  }

  /** Whether it hides what it covers for good. */
  get isSettled(): boolean {
    return this.end !== "stop" && this.fadeFrames === 0 && this.age >= this.frames;
  }

  advance(): void {
    this.age++;
    if (this.end === "stop" && this.fadeFrames === 0 && secondsOf(this, this.#framerate) > this.reel.seconds * AT_END)
      this.stop(this.frames);
    if (this.fadeFrames > 0) this.isOver = ++this.faded >= this.fadeFrames;
    this.#follow();
  }

  stop(frames: number): void {
    this.fadeFrom = this.weight;
    this.fadeFrames = frames;
    this.faded = 0;
    this.isOver = frames === 0;
    this.#follow();
  }

  turns(part: number): boolean {
    return this.reel.turned.has(part - this.puppet) && !this.released?.has(part - this.puppet);
  }

  /** Whether it has every track that another has left. */
  covers(other: Layer): boolean {
    for (const joint of other.reel.turned)
      if (!other.released?.has(joint) && !this.turns(other.puppet + joint)) return false;
    for (const joint of other.reel.moved) if (!this.reel.moved.has(other.puppet + joint - this.puppet)) return false;
    return true;
  }

  #follow(): void {
    const { seconds } = this.reel;
    const time = secondsOf(this, this.#framerate);
    const turns = this.end === "loop" ? Math.floor(time / seconds + AT_TURN) : 0;
    this.time = Number.isFinite(turns) ? Math.max(0, time - turns * seconds) : 0;
    this.weight = weightOf(this);
  }
}
