import type { Sound } from "@tagcade/model";
import type { Mixer } from "./mixer.js";

/** Seconds over which a note fades in and out, so that it does not click. */
const FADE = 0.002;

/** Noise takes a new level this many times a cycle of its pitch, so that low notes rumble and high ones hiss. */
const NOISE_LEVELS = 8;
const NOISE_HOLD = 8;

/** Firefox resamples noise with a filter that rings, and so peaks this many times as high as its samples. */
const NOISE_OVERSHOOT = 1.25;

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

/** Starts a sound now. Calling the result cuts it off. */
export function startVoice(context: BaseAudioContext, sound: Sound, noise: AudioBuffer, mixer: Mixer): () => void {
  const voice = new GainNode(context, { gain: sound.volume });
  voice.connect(mixer.input);
  const sources: AudioScheduledSourceNode[] = [];
  const audible = (pitch: number): number => Math.min(context.sampleRate / 2, Math.max(1, pitch));
  let end = context.currentTime;
  for (const note of sound.notes) {
    const start = end;
    end += note.seconds;
    if (note.wave === "rest" || !(note.seconds > 0)) continue;
    const source =
      note.wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
        : new OscillatorNode(context, { type: note.wave });
    const [rate, perHertz] =
      "frequency" in source
        ? [source.frequency, 1]
        : [source.playbackRate, (NOISE_LEVELS * NOISE_HOLD) / context.sampleRate];
    rate.value = audible(note.pitch) * perHertz;
    rate.setValueAtTime(audible(note.pitch) * perHertz, start);
    // Even in semitones is exponential in hertz.
    rate.exponentialRampToValueAtTime(audible(note.to) * perHertz, end);
    const fade = Math.min(FADE, note.seconds / 2);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + fade);
    envelope.gain.setValueAtTime(1, end - fade).linearRampToValueAtTime(0, end);
    source.connect(envelope).connect(voice);
    source.start(start);
    source.stop(end);
    sources.push(source);
  }
  const hasNoise = sound.notes.some(({ wave }) => wave === "noise");
  mixer.admit(sound.name, sound.volume * (hasNoise ? NOISE_OVERSHOOT : 1), end);
  return () => {
    const now = context.currentTime;
    if (now >= end) return;
    voice.gain.setValueAtTime(sound.volume, now).linearRampToValueAtTime(0, now + FADE);
    for (const source of sources) source.stop(now + FADE);
  };
}
