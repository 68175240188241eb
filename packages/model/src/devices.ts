import type { Sound } from "./definition/sound.js";
import type { DepthScene } from "./depth-scene.js";
import type { Scene } from "./scene.js";

/** Shows scenes. It keeps the last one, to draw again by itself when its screen changes size. */
export interface Renderer {
  render(scene: Scene): void;
  /** If it has this, a session gives it a world in three dimensions, in place of `render`. */
  renderInDepth?(scene: DepthScene): void;
  dispose(): void;
}

/** What a player does. `key` is one of `KEYS`. */
export type InputEvent =
  | { readonly type: "press"; readonly key: string }
  | { readonly type: "release"; readonly key: string }
  | { readonly type: "point"; readonly x: number; readonly y: number };

/** A source of input events. It gives the pointer in the pixels of the scene on show. */
export interface Input {
  /** Sends each event to `onEvent` as it happens, until the function that it returns is called. */
  listen(onEvent: (event: InputEvent) => void): () => void;
  /** Tells which keys the game wants now, so that the others can be left to the host. */
  bind(keys: readonly string[]): void;
  dispose(): void;
}

/** Plays sounds, and never makes the game wait. */
export interface Audio {
  /** Starts the sound, cutting off an earlier one of the same name. */
  play(sound: Sound): void;
  /** Starts the sound as music, which goes round with no gap. `play` never cuts it off. Without this, no music is heard. */
  loop?(sound: Sound): Loop;
  /** Tells of all the sounds of a game before any is played, so that their files can be decoded in time. */
  prepare?(sounds: readonly Sound[]): void;
  dispose(): void;
}

/** Music that an `Audio` has started. */
export interface Loop {
  pause(): void;
  /** Goes on from where it was paused. */
  resume(): void;
  /** Ends it for good, paused or not. */
  stop(): void;
}

/** What drives a session. */
export interface Clock {
  /** Calls `tick` with a rising time in milliseconds, about once a screen refresh, until the result is called. */
  start(tick: (time: number) => void): () => void;
}
