import type { Sound } from "@tagcade/model";
import { createNote, FADE, type ReadyNote } from "./note.js";

/** A sound on its way to an output. */
export interface Playing {
  /** The time at which it has been once through. */
  readonly end: number;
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

/** A note, and how many seconds after the sound's beginning it is due. */
type Due = readonly [ReadyNote, number];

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

  /** Each adds to `due` its voice's notes up to a time, and tells whether there are more. */
  const refills = [sound, ...(sound.voices ?? [])].map(({ volume, notes }) => {
    const voice = new GainNode(context, { gain: volume });
    voice.connect(output);
    seconds = Math.max(
      seconds,
      notes.reduce((sum, note) => sum + note.seconds, 0),
    );
    peak += volume * (notes.some(({ wave }) => wave === "noise") ? NOISE_OVERSHOOT : 1);
    let [round, index, offset] = [0, 0, 0];
    return (now: number, until: number, due: Due[]): boolean => {
      for (;;) {
        const delay = round * seconds + offset;
        const time = origin + delay;
        if (!(time < until)) return true;
        const note = notes[index++];
        if (!note) {
          if (!loops) return false;
          [round, index, offset] = [Math.max(round + 1, Math.floor((now - origin) / seconds)), 0, 0];
          continue;
        }
        offset += note.seconds;
        if (note.wave === "rest" || !(note.seconds > (loops ? 2 * FADE : 0)) || time + note.seconds <= now) continue;
        due.push([createNote(voice, note, ratio, noise), delay]);
      }
    };
  });

  /** The clock moves on while notes are made. A sound that `slips` begins that much later, and so loses none of them. */
  function refill(slips = false): void {
    const since = slips ? origin : context.currentTime;
    // An offline context does not wait for a timer.
    const isOffline = context instanceof OfflineAudioContext;
    const until = isOffline ? context.length / context.sampleRate : since + AHEAD;
    const due: Due[] = [];
    const unfinished = refills.filter((each) => each(since, until, due));
    const now = context.currentTime;
    if (slips) origin = now;
    for (const [{ source, begin }, delay] of due) {
      begin(origin + delay, now);
      sources.add(source);
      source.onended = () => sources.delete(source);
    }
    if (unfinished.length > 0 && !isOffline && context.state !== "closed")
      timer = setTimeout(refill, REFILL_MILLISECONDS);
  }

  refill(!loops);
  return {
    end: origin + seconds,
    peak,
    stop(time) {
      clearTimeout(timer);
      for (const source of sources) source.stop(time);
    },
  };
}
