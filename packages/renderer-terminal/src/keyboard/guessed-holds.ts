/** Where guesses go. Pressing a key that is down, or releasing one that is up, does nothing. */
export interface Keys {
  isDown(key: string): boolean;
  press(key: string): void;
  release(key: string): void;
}

/** Works out presses and releases for a terminal that only tells that a key was typed. */
export interface GuessedHolds {
  typed(key: string): void;
  /** Stops guessing about the keys that are down, and leaves them so. */
  forget(): void;
}

// Times are in milliseconds.
/** How long a key is held for a player who has been tapping it. */
const TAP = 120;
/** How far a first repeat may be from when it is due. */
const SLACK = 50;
/** Keys closer than this came in one read, so their spacing says nothing. */
const BURST = 8;
/** No finger keeps up this pace. */
const INHUMAN = 50;
/** The slowest repeat of a common keyboard, and the range of delays before the first one. */
const SLOWEST_REPEAT = 95;
const SHORTEST_DELAY = 180;
const LONGEST_DELAY = 1000;

const AXES = ["left right", "up down", "a d", "w s", "j l", "i k", "numpad4 numpad6", "numpad8 numpad2"];

const axisOf = (key: string): string[] =>
  AXES.map((axis) => axis.split(" ")).find((axis) => axis.includes(key)) ?? [key];

/** The strokes of the key typed last, which is the only one that a keyboard repeats. */
interface Run {
  readonly key: string;
  readonly time: number;
  /** The time between its last two strokes. */
  readonly gap: number;
  readonly repeats: number;
  /** The gap before the repeats began. */
  readonly delay: number;
}

/**
 * A held key comes once, then nothing for the keyboard's delay, then in quick repeats. Until the delay is over, a tap
 * and a hold look alike. So each press is taken to be what the last one on its axis turned out to be: a hold, which
 * is kept down through the delay, or a tap, which is let go soon. The delay and the pace are learned from each hold.
 */
export function createGuessedHolds(keys: Keys): GuessedHolds {
  const timers = new Map<string, ReturnType<typeof setTimeout>>();
  const tapped = new Set<string>();
  let delay = 500;
  let pace = SLOWEST_REPEAT;
  let run: Run | undefined;
  /** A key whose last stroke is either a second tap or its first repeat. Only the next stroke can tell. */
  let doubtful: string | undefined;

  function after(time: number, key: string, then: () => void): void {
    clearTimeout(timers.get(key));
    timers.set(key, setTimeout(then, time));
  }

  function holdFor(time: number, key: string): void {
    keys.press(key);
    after(time, key, () => keys.release(key));
  }

  function tap(key: string): void {
    doubtful = undefined;
    for (const each of axisOf(key)) tapped.add(each);
    keys.release(key);
    holdFor(TAP, key);
  }

  function begin(key: string): void {
    keys.press(key);
    after(tapped.has(key) ? TAP : delay + SLACK, key, () => {
      keys.release(key);
      // After another key, this one would not have repeated even if it was held.
      if (run?.key === key) for (const each of axisOf(key)) tapped.add(each);
    });
  }

  function repeat(last: Run, time: number, gap: number): void {
    doubtful = undefined;
    run = { ...last, time, gap, repeats: last.repeats + 1, delay: last.repeats === 0 ? last.gap : last.delay };
    // Two quick strokes may be a drumming finger. Three are the keyboard.
    if (run.repeats === 2 && gap >= BURST) {
      pace = Math.min(gap, SLOWEST_REPEAT);
      if (run.delay >= SHORTEST_DELAY) delay = run.delay;
    }
    for (const each of axisOf(last.key)) tapped.delete(each);
    holdFor(Math.max(100, pace + SLACK), last.key);
  }

  function isRepeat(last: Run, gap: number): boolean {
    if (last.repeats > 0) return keys.isDown(last.key);
    if (gap < BURST || last.gap < BURST) return false;
    const followsDelay = last.gap >= SHORTEST_DELAY && last.gap <= LONGEST_DELAY;
    return followsDelay ? gap <= SLOWEST_REPEAT : gap < INHUMAN && last.gap < INHUMAN;
  }

  return {
    typed(key) {
      const time = performance.now();
      const last = run;
      const gap = last?.key === key ? time - last.time : Infinity;
      if (last?.key === key && isRepeat(last, gap)) return repeat(last, time, gap);
      if (doubtful) tap(doubtful);
      run = { key, time, gap, repeats: 0, delay: 0 };
      // This key has silenced the repeats of one that is probably still down, as when firing on the move.
      if (last && last.repeats > 0 && last.key !== key && keys.isDown(last.key)) holdFor(delay, last.key);
      for (const opposite of axisOf(key)) if (opposite !== key) keys.release(opposite);
      if (!keys.isDown(key)) return begin(key);
      if (gap === Infinity) {
        keys.release(key);
        return begin(key);
      }
      if (Math.abs(gap - delay) > SLACK) return tap(key);
      doubtful = key;
      after(Math.min(SLOWEST_REPEAT, pace + SLACK) + 1, key, () => tap(key));
    },
    forget() {
      for (const timer of timers.values()) clearTimeout(timer);
      timers.clear();
      run = doubtful = undefined;
    },
  };
}
