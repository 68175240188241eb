/** Where a context's voices meet. It turns them all down while their volumes add up to more than a speaker takes. */
export interface Mixer {
  readonly input: AudioNode;
  /** Makes room for a voice from now until `end`, which may be never, in place of any other of its key. */
  admit(key: unknown, volume: number, end: number): void;
}

/** The most that volumes may add up to. It is short of 1 since a high square wave overshoots its volume by 8%. */
const CEILING = 0.9;

/** Seconds in which the level comes most of the way back, once a voice has ended. */
const RECOVERY = 0.05;

/** A compressor would delay every sound, change even a lone one, and still let a sudden peak through. */
export function createMixer(context: BaseAudioContext): Mixer {
  const input = new GainNode(context);
  input.connect(context.destination);
  const voices = new Map<unknown, { readonly volume: number; readonly end: number }>();

  function levelAt(time: number): number {
    let sum = 0;
    for (const { volume, end } of voices.values()) if (end > time) sum += volume;
    return Math.min(1, CEILING / sum);
  }

  return {
    input,
    admit(key, volume, end) {
      const now = context.currentTime;
      voices.set(key, { volume, end });
      input.gain.cancelScheduledValues(now).setValueAtTime(levelAt(now), now);
      for (const [each, voice] of voices) {
        if (voice.end <= now) voices.delete(each);
        else if (voice.end < Infinity) input.gain.setTargetAtTime(levelAt(voice.end), voice.end, RECOVERY);
      }
    },
  };
}
