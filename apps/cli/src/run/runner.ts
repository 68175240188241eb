import type { Scene } from "@tagcade/model";

/** A game or a world as `run` drives it. */
export interface Runner {
  readonly framerate: number;
  /** Gives the input that is due, and plays the next frame. */
  step(): void;
  /** One line on how it stands. */
  report(): Iterable<string>;
  /** What follows the last report, for a person to read. */
  details(): Iterable<string>;
  draw(): Scene;
}
