const A_SECOND = 20;

/** Browsers show a shorter delay as a tenth of a second. */
const SHORTEST = 2;

/** One picture of a GIF. */
export interface Shot {
  readonly frame: number;
  /** How long it shows, in hundredths of a second. */
  readonly delay: number;
}

/** Evenly spread frames that end with the last. The times are rounded, and not the delays, so that no error builds up. */
export function* shotsOf(frames: number, framerate: number): Generator<Shot> {
  const count = Math.max(1, Math.min(frames, Math.round((frames * A_SECOND) / framerate)));
  let before = 0;
  for (let shot = 1; shot <= count; shot++) {
    const frame = Math.round((shot * frames) / count);
    const time = Math.round((frame * 100) / framerate);
    yield { frame, delay: Math.max(SHORTEST, time - before) };
    before = time;
  }
}
