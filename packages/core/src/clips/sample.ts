import { normalise, slerpAll } from "../pose/quaternions.js";
import type { Strip } from "./reel.js";

/** The last key that is not after a time, or the first. `guess` changes only how soon it is found. */
export function keyAt(times: Float64Array, time: number, guess: number): number {
  let low = 0;
  let high = times.length - 1;
  if (times[guess] <= time) {
    low = guess;
    if (low + 2 <= high && times[low + 2] > time) high = low + 1;
  }
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** As for a tween. */
function eased(between: Strip["between"], t: number): number {
  if (between === "linear") return t;
  if (between === "smooth") return 3 * t * t - 2 * t * t * t;
  return between === "in" ? t * t : 1 - (1 - t) * (1 - t);
}

/** Writes a strip's row for a time, whose key is known. */
export function sample(strip: Strip, key: number, time: number, into: Float64Array): void {
  const { times, rows, width, between } = strip;
  const isCubic = between === "cubic";
  const from = (isCubic ? key * 3 + 1 : key) * width;
  if (between === "step" || key === times.length - 1 || time <= times[key]) {
    for (let at = 0; at < width; at++) into[at] = rows[from + at];
  } else {
    const span = times[key + 1] - times[key];
    const t = (time - times[key]) / span;
    if (isCubic) sampleCubic(strip, from, t, span, into);
    else if (strip.property === "rotation") slerpAll(into, rows, from, rows, from + width, width >> 2, t);
    else {
      const share = eased(between, t);
      for (let at = 0; at < width; at++)
        into[at] = rows[from + at] + (rows[from + width + at] - rows[from + at]) * share;
    }
  }
  if (isCubic && strip.property === "rotation") for (let at = 0; at < width; at += 4) normalise(into, at);
}

/** Hermite's curve. The rows from `from` are a value, its tangent out, the next one's tangent in, and that value. */
function sampleCubic({ rows, width }: Strip, from: number, t: number, span: number, into: Float64Array): void {
  const ofNext = t * t * (3 - 2 * t);
  const ofOut = t * (1 - t) * (1 - t) * span;
  const ofIn = t * t * (t - 1) * span;
  for (let at = 0, row = from; at < width; at++, row++) {
    const tangents = ofOut * rows[row + width] + ofIn * rows[row + 2 * width];
    into[at] = (1 - ofNext) * rows[row] + ofNext * rows[row + 3 * width] + tangents;
  }
}
