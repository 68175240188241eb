import type { Audio, Clock, DepthScene, Input, InputEvent, Renderer, Scene, Sound } from "@tagcade/model";
import type { Soundtrack } from "../frame/soundtrack.js";
import { hostClock } from "./host-clock.js";
import { followMusic } from "./music.js";
import { createPace } from "./pace.js";
import { type Pointed, trackPointer } from "./pointer.js";

/** What a session can play. A `Game` is one, and so is a `World`. */
export interface Playable extends Pointed {
  readonly framerate: number;
  readonly keys?: readonly string[];
  readonly sounds?: readonly Sound[];
  readonly soundtrack?: Soundtrack | undefined;
  readonly allSounds?: readonly Sound[] | undefined;
  step(): void;
  draw(): Scene;
  /** Used in place of `draw`, for a renderer that has `renderInDepth`. */
  drawInDepth?(): DepthScene;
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
  /** Pauses the music too. A key that is pressed and released during a pause is dropped, unless `step` takes it. */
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

type KeyEvent = Exclude<InputEvent, { type: "point" }>;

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
  /** The keys' events that have come during a pause, and that no frame has taken. */
  const waiting: KeyEvent[] = [];
  const pointer = trackPointer(game);
  const tellMusic = followMusic();
  let devices: Devices = {};
  let bound: readonly string[] | undefined;
  let stopListening: (() => void) | undefined;
  let stopClock: (() => void) | undefined;
  let stopped = false;

  function onInput(event: InputEvent): void {
    if (event.type === "point") pointer.moveTo(event);
    else if (!stopClock) waiting.push(event);
    else pass(event);
  }

  function pass({ type, key }: KeyEvent): void {
    if (type === "press") {
      held.add(key);
      game.press?.(key);
    } else {
      held.delete(key);
      game.release?.(key);
    }
  }

  /** Of what came during a pause, the game learns only which keys are now up, and which are down. */
  function catchUp(): void {
    const latest = new Map(waiting.splice(0).map((event) => [event.key, event]));
    for (const event of latest.values()) if ((event.type === "press") !== held.has(event.key)) pass(event);
  }

  function show(): void {
    const keys = game.keys ?? NO_KEYS;
    if (keys !== bound) devices.input?.bind(keys);
    bound = keys;
    const { renderer } = devices;
    if (renderer?.renderInDepth && game.drawInDepth) renderer.renderInDepth(game.drawInDepth());
    else renderer?.render(game.draw());
  }

  function updateMusic(): void {
    tellMusic(devices.audio, game.soundtrack, !session.paused);
  }

  function advance(): void {
    game.step();
    pointer.follow();
    for (const sound of game.sounds ?? []) devices.audio?.play(sound);
    updateMusic();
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
    waiting.length = 0;
    if (next.audio !== devices.audio) next.audio?.prepare?.(game.allSounds ?? []);
    devices = next;
    updateMusic();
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
      updateMusic();
    },
    resume() {
      if (stopClock || stopped) return;
      catchUp();
      const pace = createPace(game.framerate);
      stopClock = clock.start((time) => runDue(pace(time)));
      updateMusic();
    },
    step() {
      if (stopped) return;
      for (const event of waiting.splice(0)) pass(event);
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
