// Unit quaternions x, y, z, w, as four numbers somewhere in an array.

import { cosDegrees, sinDegrees } from "@tagcade/model";

/** The first six terms of the series are right to 1e-7 down to this cosine, less 1. Wider arcs need more. */
const NARROW = -0.2;
const NEGLIGIBLE = 1e-8;

/** A term of the series for sin(share * arc) / sin(arc), over the one before it and over the arc's cosine less 1. */
const ratio = (squaredShare: number, term: number): number =>
  (squaredShare - term * term) * (1 / (term * (2 * term + 1)));

/** The terms from the seventh on, given the sixth. At worst each is half of the one before. */
function tailOf(squaredShare: number, gap: number, sixth: number): number {
  let sum = 0;
  for (let term = 7, value = sixth; value > NEGLIGIBLE; term++) {
    value *= ratio(squaredShare, term) * gap;
    sum += value;
  }
  return sum;
}

/**
 * For each of `count` rotations, goes a share of the shortest arc from one to another. The ratios of sines are a series in
 * the arc's cosine, after Eberly's "A Fast and Accurate Algorithm for Computing SLERP", so this needs no trigonometry.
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
  const restSquared = rest * rest;
  const shareSquared = share * share;
  const a1 = rest * ratio(restSquared, 1);
  const a2 = a1 * ratio(restSquared, 2);
  const a3 = a2 * ratio(restSquared, 3);
  const a4 = a3 * ratio(restSquared, 4);
  const a5 = a4 * ratio(restSquared, 5);
  const a6 = a5 * ratio(restSquared, 6);
  const b1 = share * ratio(shareSquared, 1);
  const b2 = b1 * ratio(shareSquared, 2);
  const b3 = b2 * ratio(shareSquared, 3);
  const b4 = b3 * ratio(shareSquared, 4);
  const b5 = b4 * ratio(shareSquared, 5);
  const b6 = b5 * ratio(shareSquared, 6);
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
    const cube = gap * gap * gap;
    let a = rest + gap * (a1 + gap * a2) + cube * (a3 + gap * (a4 + gap * a5) + cube * a6);
    let b = share + gap * (b1 + gap * b2) + cube * (b3 + gap * (b4 + gap * b5) + cube * b6);
    if (gap < NARROW) {
      a += tailOf(restSquared, gap, a6 * cube * cube);
      b += tailOf(shareSquared, gap, b6 * cube * cube);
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
