import type { Kind } from "../scenes/troupe.js";

/** Some puppets in one engine, each with one clip fading in over another. */
export interface Posing {
  /** Goes back to the start of the fade. */
  rewind(): void;
  /** Plays a frame, as far as each joint's frame in the world. */
  step(): void;
  /** x, y and z of every joint. */
  places(): number[];
}

export type StartPosing = (kind: Kind, count: number) => Posing | Promise<Posing>;
