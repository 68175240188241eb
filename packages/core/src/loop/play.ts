import type { Audio, Clock, Input, InputEvent, Renderer, Scene, Sound } from "@tagcade/model";
import { hostClock } from "./host-clock.js";
import { createPace } from "./pace.js";
import { type Pointed, trackPointer } from "./pointer.js";

/** What a session can play. A `Game` is one, and so is a `World`. */
export interface Playable extends Pointed {
  readonly framerate: number;
  readonly keys?: readonly string[];
  readonly sounds?: readonly Sound[];
  step(): void;
  draw(): Scene;
  press?(key: string): void;
  release?(key: string): void;
}

/** Where a session shows, hears and listens. Whoever created each one disposes of it. */
export interface Devices {
  readonly renderer?: Renderer | undefined;
  readonly input?: Input | undefined;
  readonly audio?: Audio | undefined;
}

/** How to play. */
export interface PlayOptions extends Devices {
  /** By default the screen's refresh in a page, and a timer elsewhere. */
  readonly clock?: Clock | undefined;
  /** Told of an error in a frame that the clock began, after which the session is paused. By default it is thrown. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

/** A game being played in real time. */
export interface Session {
  readonly paused: boolean;
  pause(): void;
  resume(): void;
  /** Plays and shows one frame now, paused or not. */
  step(): void;
  /** Calls `listener` after each frame, until the function that it returns is called. */
  onStep(listener: () => void): () => void;
  /** Swaps the devices that are named, releases the keys that are held, and draws again. */
  use(devices: Devices): void;
  /** Ends the session for good. It disposes of nothing. */
  stop(): void;
}

const NO_KEYS: readonly string[] = [];

/**
 * Plays a game in fixed steps, at its own framerate whatever the screen's.
 *
 * @example
 * const session = play(createGame(definition), { renderer: createCanvasRenderer(canvas), input: createCanvasInput(canvas) });
 */
export function play(game: Playable, { clock = hostClock, onError, ...first }: PlayOptions = {}): Session {
  const listeners = new Set<() => void>();
  const held = new Set<string>();
  const pointer = trackPointer(game);
  let devices: Devices = {};
  let bound: readonly string[] | undefined;
  let stopListening: (() => void) | undefined;
  let stopClock: (() => void) | undefined;
  let stopped = false;

  function onInput(event: InputEvent): void {
    if (event.type === "point") pointer.moveTo(event);
    else if (event.type === "press") game.press?.(event.key);
    else game.release?.(event.key);
    if (event.type === "press") held.add(event.key);
    if (event.type === "release") held.delete(event.key);
  }

  function show(): void {
    const keys = game.keys ?? NO_KEYS;
    if (keys !== bound) devices.input?.bind(keys);
    bound = keys;
    devices.renderer?.render(game.draw());
  }

  function advance(): void {
    game.step();
    pointer.follow();
    for (const sound of game.sounds ?? []) devices.audio?.play(sound);
    for (const listener of listeners) listener();
  }

  function runDue(frames: number): void {
    try {
      // A listener may pause the session between two frames.
      for (let left = frames; left > 0 && stopClock; left--) advance();
      if (frames > 0) show();
    } catch (error) {
      session.pause();
      if (!onError) throw error;
      onError(error);
    }
  }

  function connect(next: Devices): void {
    stopListening?.();
    for (const key of held) game.release?.(key);
    held.clear();
    devices = next;
    bound = undefined;
    stopListening = next.input && listenTo(next.input, onInput);
  }

  const session: Session = {
    get paused() {
      return !stopClock;
    },
    pause() {
      stopClock?.();
      stopClock = undefined;
    },
    resume() {
      if (stopClock || stopped) return;
      const pace = createPace(game.framerate);
      stopClock = clock.start((time) => runDue(pace(time)));
    },
    step() {
      if (stopped) return;
      advance();
      show();
    },
    onStep(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    use(swapped) {
      if (stopped) return;
      connect({ ...devices, ...swapped });
      show();
    },
    stop() {
      stopped = true;
      session.pause();
      connect({});
    },
  };
  session.use(first);
  session.resume();
  return session;
}

/** Listens until the result is called, even to an input whose `listen` gives no way to stop. */
function listenTo(input: Input, onEvent: (event: InputEvent) => void): () => void {
  let listening = true;
  const listener = (event: InputEvent): void => {
    if (listening) onEvent(event);
  };
  const stop: unknown = input.listen(listener);
  return () => {
    listening = false;
    if (typeof stop === "function" && stop !== listener) stop();
  };
}
