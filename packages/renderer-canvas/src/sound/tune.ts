import type { Sound } from "@tagcade/model";
import { FADE, startNote } from "./note.js";

/** A sound on its way to an output. */
export interface Playing {
  /** How long it lasts, once through. */
  readonly seconds: number;
  /** The highest that it can reach. */
  readonly peak: number;
  stop(time: number): void;
}

/** How to play a sound. */
export interface Cue {
  /** The time of its beginning, which is in the past for one that resumes. */
  readonly origin: number;
  /** What multiplies its pitch. */
  readonly ratio: number;
  readonly loops: boolean;
}

/** Notes are handed over this many seconds ahead, which outlasts a busy page or a throttled timer. */
const AHEAD = 2;
const REFILL_MILLISECONDS = 250;

/** A loop is padded to this many seconds, and leaves out notes too short to fade in and out, or it could swamp the page. */
const SHORTEST_LOOP = 0.01;

/** Firefox resamples noise with a filter that rings, and so peaks this many times as high as its samples. */
const NOISE_OVERSHOOT = 1.25;

/** Plays a sound's voices. Each note has its time on the context's clock, so a loop has no gap, and never drifts. */
export function startTune(output: AudioNode, sound: Sound, { origin, ratio, loops }: Cue, noise: AudioBuffer): Playing {
  const { context } = output;
  const sources = new Set<AudioScheduledSourceNode>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let seconds = loops ? SHORTEST_LOOP : 0;
  let peak = 0;

  /** Each hands over its voice's notes up to a time, and tells whether there are more. */
  const refills = [sound, ...(sound.voices ?? [])].map(({ volume, notes }) => {
    const voice = new GainNode(context, { gain: volume });
    voice.connect(output);
    seconds = Math.max(
      seconds,
      notes.reduce((sum, note) => sum + note.seconds, 0),
    );
    peak += volume * (notes.some(({ wave }) => wave === "noise") ? NOISE_OVERSHOOT : 1);
    let [round, index, offset] = [0, 0, 0];
    return (now: number, until: number): boolean => {
      for (;;) {
        const time = origin + round * seconds + offset;
        if (!(time < until)) return true;
        const note = notes[index++];
        if (!note) {
          if (!loops) return false;
          [round, index, offset] = [Math.max(round + 1, Math.floor((now - origin) / seconds)), 0, 0];
          continue;
        }
        offset += note.seconds;
        if (note.wave === "rest" || !(note.seconds > (loops ? 2 * FADE : 0)) || time + note.seconds <= now) continue;
        const source = startNote(voice, note, time, ratio, noise);
        sources.add(source);
        source.onended = () => sources.delete(source);
      }
    };
  });

  function refill(): void {
    const now = context.currentTime;
    // An offline context does not wait for a timer.
    const isOffline = context instanceof OfflineAudioContext;
    const until = isOffline ? context.length / context.sampleRate : now + AHEAD;
    const unfinished = refills.filter((each) => each(now, until));
    if (unfinished.length > 0 && !isOffline && context.state !== "closed")
      timer = setTimeout(refill, REFILL_MILLISECONDS);
  }

  refill();
  return {
    seconds,
    peak,
    stop(time) {
      clearTimeout(timer);
      for (const source of sources) source.stop(time);
    },
  };
}
