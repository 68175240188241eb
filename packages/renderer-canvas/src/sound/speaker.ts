import type { Sound } from "@tagcade/model";
import { createMixer } from "./mixer.js";
import { createNoise, FADE } from "./note.js";
import { type Cue, type Playing, startTune } from "./tune.js";

/**
 * Starts a sound now: once or, given how many seconds into it to begin, as a loop. A file comes with its `buffer`.
 * Calling the result cuts it off, and tells how many seconds into it that was.
 */
export type Speaker = (sound: Sound, buffer: AudioBuffer | undefined, from?: number) => () => number;

/** Ten octaves, which is all that can be heard. */
const MOST_SEMITONES = 120;

function startFile(output: AudioNode, sound: Sound, { origin, ratio, loops }: Cue, buffer: AudioBuffer): Playing {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer, loop: loops, playbackRate: ratio });
  source.connect(new GainNode(context, { gain: sound.volume })).connect(output);
  source.start(0, loops ? (Math.max(0, context.currentTime - origin) * ratio) % buffer.duration || 0 : 0);
  return { end: context.currentTime + buffer.duration / ratio, peak: sound.volume, stop: (time) => source.stop(time) };
}

export function createSpeaker(context: BaseAudioContext): Speaker {
  const noise = createNoise(context);
  const mixer = createMixer(context);
  return (sound, buffer, from) => {
    const start = context.currentTime;
    const semitones = Math.max(-MOST_SEMITONES, Math.min(MOST_SEMITONES, sound.semitones || 0));
    const cue = { origin: start - (from ?? 0), ratio: 2 ** (semitones / 12), loops: from !== undefined };
    const output = new GainNode(context);
    output.connect(mixer.input);
    if (from) output.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + FADE);
    const playing = buffer ? startFile(output, sound, cue, buffer) : startTune(output, sound, cue, noise);
    const end = cue.loops ? Infinity : playing.end;
    const key = cue.loops ? cue : sound.name;
    mixer.admit(key, playing.peak, end);
    return () => {
      const now = context.currentTime;
      if (now < end) {
        output.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE);
        mixer.admit(key, playing.peak, now + FADE);
      }
      playing.stop(now + FADE);
      return now - cue.origin;
    };
  };
}
