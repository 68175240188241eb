import type { Note } from "@tagcade/model";

/** Seconds over which a note fades in and out, so that it does not click. */
export const FADE = 0.002;

/** Noise takes a new level this many times a cycle of its pitch, so that low notes rumble and high ones hiss. */
const NOISE_LEVELS = 8;
const NOISE_HOLD = 8;

/** Makes the looped noise that all of a context's sounds share. It is the same every time. */
export function createNoise(context: BaseAudioContext): AudioBuffer {
  const noise = context.createBuffer(1, 16384 * NOISE_HOLD, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let index = 0, seed = 1; index < samples.length; index += NOISE_HOLD) {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    samples.fill(seed / 2 ** 31, index, index + NOISE_HOLD);
  }
  return noise;
}

/** A note whose nodes are made, which is the slow part. */
export interface ReadyNote {
  readonly source: AudioScheduledSourceNode;
  /** Plays it at `time`, or the rest of it if `now` is past that. */
  begin(time: number, now: number): void;
}

/** `ratio` multiplies its pitch. */
export function createNote(
  output: AudioNode,
  note: Exclude<Note, { wave: "rest" }>,
  ratio: number,
  noise: AudioBuffer,
): ReadyNote {
  const { context } = output;
  const source =
    note.wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context, { type: note.wave });
  const [rate, perHertz] =
    "frequency" in source
      ? [source.frequency, 1]
      : [source.playbackRate, (NOISE_LEVELS * NOISE_HOLD) / context.sampleRate];
  const rateOf = (pitch: number): number => Math.min(context.sampleRate / 2, Math.max(1, pitch * ratio)) * perHertz;
  const envelope = new GainNode(context, { gain: 0 });
  source.connect(envelope).connect(output);
  return {
    source,
    begin(time, now) {
      const end = time + note.seconds;
      const start = Math.min(end, Math.max(time, now));
      const to = rateOf(note.to);
      // Even in semitones is exponential in hertz.
      const from = to * (rateOf(note.pitch) / to) ** ((end - start) / note.seconds);
      rate.value = from;
      rate.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
      const fade = Math.min(FADE, (end - start) / 2);
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + fade);
      envelope.gain.setValueAtTime(1, end - fade).linearRampToValueAtTime(0, end);
      source.start(start);
      source.stop(end);
    },
  };
}
