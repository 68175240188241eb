/** What one round measured. Each figure's median is reported. */
export type Figures = Readonly<Record<string, number>>;

/** One round of a measurement. */
export type Round = () => Figures | Promise<Figures>;

/** What a module in `trials/` exports. It runs in a process of its own, and gets its arguments as JSON. */
export type Prepare = (...args: never[]) => Round | Promise<Round>;

/** How long a round repeats its work, at the least. */
const ROUND_MILLISECONDS = 250;

/** The mean time of `work` in microseconds. It looks at the clock only between ever larger batches. */
export function microsecondsEach(work: () => void): number {
  const start = performance.now();
  let done = 0;
  for (let batch = 1; performance.now() - start < ROUND_MILLISECONDS; batch = Math.ceil(done / 4)) {
    for (let left = batch; left > 0; left--) work();
    done += batch;
  }
  return ((performance.now() - start) * 1000) / done;
}

/** The bytes that the process holds on to, in its heap and in buffers. */
export function heldBytes(): number {
  // The first may only finish a collection that was under way, and leaves dead buffers to be swept in the background.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
