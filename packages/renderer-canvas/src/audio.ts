import type { Audio, Loop, Sound } from "@tagcade/model";
import { type Decoding, decode } from "./sound/files.js";
import { createSpeaker, type Speaker } from "./sound/speaker.js";

/** What `createWebAudio` takes. */
export interface WebAudioOptions {
  /** A context to play into, live or offline, which stays yours to resume and close. By default one is made. */
  readonly context?: BaseAudioContext;
  /** Told once of each file that the browser cannot decode. By default it is `console.warn`. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** What `createWebAudio` gives. */
export interface WebAudio extends Audio {
  /** Music waits for the first gesture and for its file, and is paused while the page is hidden. */
  loop(sound: Sound): Loop;
  /** Decodes these sounds' files, and forgets any others. It resolves when each is decoded or has been warned of. */
  prepare(sounds: readonly Sound[]): Promise<void>;
  /** As `play`, but never dropped for coming late: it waits for the speakers and for its file, or until `hush`. */
  playWhenReady(sound: Sound): void;
  /** Cuts off all that has been played, and leaves loops alone. */
  hush(): void;
}

const GESTURES = ["keydown", "pointerdown", "pointerup"];

/** Milliseconds for which a sound may wait while the first gesture starts the speakers. Older ones are dropped. */
const FRESH = 150;

/** The same for a file, which may also wait to be decoded. */
const FRESH_FILE = 1000;

/**
 * Plays sounds through Web Audio, from the player's first gesture on.
 *
 * @example
 * play(game, { renderer, input, audio: createWebAudio() });
 */
export function createWebAudio({ context: given, onWarning = console.warn }: WebAudioOptions = {}): WebAudio {
  const cuts = new Map<string, () => void>();
  const waiting = new Map<string, { readonly sound: Sound; readonly until: number }>();
  /** Each starts or cuts one loop, as things stand. */
  const loops = new Set<() => void>();
  const watching = new AbortController();
  const { signal } = watching;
  let decodings: Decoding[] = [];
  let own: AudioContext | undefined;
  let speaker: Speaker | undefined;

  /** Files are matched by what they hold, so that a game that is loaded again decodes none, and warns of none, twice. */
  function decodingOf({ file }: Sound): Decoding | undefined {
    if (!file) return undefined;
    const known = decodings.find((each) => each.file.name === file.name && each.file.bytes === file.bytes);
    return known ?? decodings[decodings.push(decode(file, update, onWarning)) - 1];
  }

  /** Starts a sound, if that can be done yet. */
  function start(sound: Sound, from?: number): (() => number) | undefined {
    const context = given ?? own;
    const buffer = decodingOf(sound)?.buffer;
    const isAwake = context && (context.state === "running" || context instanceof OfflineAudioContext);
    if (!isAwake || (sound.file && !buffer)) return undefined;
    if (from === undefined) cuts.get(sound.name)?.();
    speaker ??= createSpeaker(context);
    return speaker(sound, buffer, from);
  }

  function playOnce(sound: Sound): boolean {
    const cut = start(sound);
    if (cut) cuts.set(sound.name, cut);
    return Boolean(cut);
  }

  function update(): void {
    for (const [name, { sound, until }] of waiting)
      if (performance.now() > until || playOnce(sound)) waiting.delete(name);
    for (const follow of loops) follow();
  }

  function wake(): void {
    // A context made before any gesture starts blocked, and the browser warns of it.
    if (given || signal.aborted || navigator.userActivation?.hasBeenActive === false) return;
    own ??= new AudioContext();
    own.onstatechange = update;
    if (own.state !== "running") own.resume().catch(() => undefined);
  }

  function playWithin(milliseconds: number, sound: Sound): void {
    if (signal.aborted) return;
    // The gesture may have come before this was made, or from a gamepad, which sends no event.
    wake();
    waiting.delete(sound.name);
    if (!playOnce(sound) && (own || (given && sound.file) || milliseconds === Infinity))
      waiting.set(sound.name, { sound, until: performance.now() + milliseconds });
  }

  function hush(): void {
    for (const cut of cuts.values()) cut();
    cuts.clear();
    waiting.clear();
  }

  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, signal });
  addEventListener("visibilitychange", update, { capture: true, signal });
  given?.addEventListener("statechange", update, { signal });
  return {
    hush,
    play: (sound) => playWithin(sound.file ? FRESH_FILE : FRESH, sound),
    playWhenReady: (sound) => playWithin(Infinity, sound),
    loop(sound) {
      let cut: (() => number) | undefined;
      let from = 0;
      function follow(): void {
        if (loops.has(follow) && !document.hidden && !signal.aborted) cut ??= start(sound, from);
        else if (cut) [from, cut] = [cut(), undefined];
      }
      function resume(): void {
        wake();
        loops.add(follow);
        follow();
      }
      function pause(): void {
        loops.delete(follow);
        follow();
      }
      resume();
      return { pause, resume, stop: pause };
    },
    async prepare(sounds) {
      decodings = sounds.flatMap((sound) => decodingOf(sound) ?? []);
      for (const { done } of decodings) await done;
    },
    dispose() {
      watching.abort();
      hush();
      update();
      decodings = [];
      own?.close().catch(() => undefined);
      own = undefined;
    },
  };
}
