// Unit quaternions x, y, z, w, as four numbers somewhere in an array.

import { cosDegrees, sinDegrees } from "@tagcade/model";

/** Enough for half a turn, where each term is about half of the one before. */
const MOST_TERMS = 40;
const NEGLIGIBLE = 1e-8;

const OF_SQUARE = Float64Array.from({ length: MOST_TERMS }, (_, at) => 1 / ((at + 1) * (2 * at + 3)));
const OF_ONE = Float64Array.from({ length: MOST_TERMS }, (_, at) => (at + 1) / (2 * at + 3));

/**
 * For each of `count` rotations, goes a share of the shortest arc from one to another. The ratios of sines are a series in
 * the arc's cosine, after Eberly's "A Fast and Accurate Algorithm for Computing SLERP", so this needs only + - and *.
 */
export function slerpAll(
  into: Float64Array,
  from: Float64Array,
  fromAt: number,
  to: Float64Array,
  toAt: number,
  count: number,
  share: number,
): void {
  const rest = 1 - share;
  const shareSquared = share * share;
  const restSquared = rest * rest;
  for (let at = 0; at < count * 4; at += 4) {
    const ax = from[fromAt + at];
    const ay = from[fromAt + at + 1];
    const az = from[fromAt + at + 2];
    const aw = from[fromAt + at + 3];
    const bx = to[toAt + at];
    const by = to[toAt + at + 1];
    const bz = to[toAt + at + 2];
    const bw = to[toAt + at + 3];
    const cosine = ax * bx + ay * by + az * bz + aw * bw;
    const gap = Math.abs(cosine) - 1;
    let a = rest;
    let b = share;
    for (let term = 0, ofA = a, ofB = b; term < MOST_TERMS && ofA + ofB > NEGLIGIBLE; term++) {
      ofA *= (OF_SQUARE[term] * restSquared - OF_ONE[term]) * gap;
      ofB *= (OF_SQUARE[term] * shareSquared - OF_ONE[term]) * gap;
      a += ofA;
      b += ofB;
    }
    if (cosine < 0) b = -b;
    into[at] = a * ax + b * bx;
    into[at + 1] = a * ay + b * by;
    into[at + 2] = a * az + b * bz;
    into[at + 3] = a * aw + b * bw;
  }
}

/** Makes it of length 1. One with no length becomes no turn. */
export function normalise(values: Float64Array, at: number): void {
  let squares = 0;
  for (let part = at; part < at + 4; part++) squares += values[part] * values[part];
  const length = Math.sqrt(squares);
  for (let part = 0; part < 4; part++) values[at + part] = length > 0 ? values[at + part] / length : part === 3 ? 1 : 0;
}

/** Writes the rotation of degrees about x, then y, then z. */
export function writeRotation(into: Float64Array, at: number, angles: Float64Array, from: number): void {
  const sx = sinDegrees(angles[from] / 2);
  const cx = cosDegrees(angles[from] / 2);
  const sy = sinDegrees(angles[from + 1] / 2);
  const cy = cosDegrees(angles[from + 1] / 2);
  const sz = sinDegrees(angles[from + 2] / 2);
  const cz = cosDegrees(angles[from + 2] / 2);
  into[at] = sx * cy * cz - cx * sy * sz;
  into[at + 1] = cx * sy * cz + sx * cy * sz;
  into[at + 2] = cx * cy * sz - sx * sy * cz;
  into[at + 3] = cx * cy * cz + sx * sy * sz;
}
