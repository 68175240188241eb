import type { Audio, Sound } from "@tagcade/model";
import { createMixer, type Mixer } from "./sound/mixer.js";
import { createNoise, startVoice } from "./sound/voice.js";

/** What `createWebAudio` takes. */
export interface WebAudioOptions {
  /** A context to play into, live or offline, which stays yours to resume and close. By default one is made. */
  readonly context?: BaseAudioContext;
}

const GESTURES = ["keydown", "pointerdown", "pointerup"];

/** Milliseconds for which a sound may wait while the first gesture starts the speakers. Older ones are dropped. */
const FRESH = 150;

/**
 * Plays sounds through Web Audio, from the player's first gesture on.
 *
 * @example
 * play(game, { renderer, input, audio: createWebAudio() });
 */
export function createWebAudio(options: WebAudioOptions = {}): Audio {
  const voices = new Map<string, () => void>();
  const waiting = new Map<string, { readonly sound: Sound; readonly time: number }>();
  const watching = new AbortController();
  let own: AudioContext | undefined;
  let noise: AudioBuffer | undefined;
  let mixer: Mixer | undefined;

  function start(context: BaseAudioContext, sound: Sound): void {
    noise ??= createNoise(context);
    mixer ??= createMixer(context);
    voices.get(sound.name)?.();
    voices.set(sound.name, startVoice(context, sound, noise, mixer));
  }

  function wake(): void {
    // A context made before any gesture starts blocked, and the browser warns of it.
    if (options.context || navigator.userActivation?.hasBeenActive === false) return;
    own ??= new AudioContext();
    own.onstatechange = playWaiting;
    if (own.state !== "running") own.resume().catch(() => undefined);
  }

  function playWaiting(): void {
    if (own?.state !== "running") return;
    for (const { sound, time } of waiting.values()) if (performance.now() - time < FRESH) start(own, sound);
    waiting.clear();
  }

  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, signal: watching.signal });
  return {
    play(sound) {
      if (watching.signal.aborted) return;
      // The gesture may have come before this was made, or from a gamepad, which sends no event.
      wake();
      const context = options.context ?? own;
      if (context && (context.state === "running" || context instanceof OfflineAudioContext)) start(context, sound);
      else if (own) waiting.set(sound.name, { sound, time: performance.now() });
    },
    dispose() {
      watching.abort();
      for (const cut of voices.values()) cut();
      voices.clear();
      own?.close().catch(() => undefined);
      own = undefined;
    },
  };
}
