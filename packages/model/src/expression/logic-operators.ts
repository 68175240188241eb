import { atan2Degrees } from "../math/trigonometry.js";
import type { LogicOperator } from "./expression.js";

/** Degrees clockwise from up, from 0 up to 360. */
function angle(dx: number, dy: number): number {
  const degrees = atan2Degrees(dx, 0 - dy);
  return degrees < 0 ? (degrees + 360) % 360 : degrees;
}

/** From -1 to 1, by a hash of both halves of the whole number. */
function noise(n: number): number {
  const whole = Math.round(n);
  let bits =
    Math.imul((whole | 0) + 0x9e3779b9, 0x85ebca6b) ^ Math.imul(Math.floor(whole / 4294967296) | 0, 0x27d4eb2f);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return ((bits ^ (bits >>> 16)) | 0) / 2147483648;
}

function mod(a: number, b: number): number {
  const rest = a % b;
  return rest * b < 0 ? (rest + b) % b : rest;
}

/**
 * What each operator of the short form does with finite numbers. It takes exactly as many as its function's `length`. Of
 * any other number the result is NaN. `and`, `or` and `if` work out only the arguments that they need.
 */
export const LOGIC_OPERATORS: Readonly<Record<LogicOperator, (a: number, b: number, c: number) => number>> = {
  "==": (a, b) => Number(a === b),
  "!=": (a, b) => Number(a !== b),
  "<": (a, b) => Number(a < b),
  "<=": (a, b) => Number(a <= b),
  ">": (a, b) => Number(a > b),
  ">=": (a, b) => Number(a >= b),
  not: (a) => Number(a === 0),
  and: (a, b) => Number(a !== 0 && b !== 0),
  or: (a, b) => Number(a !== 0 || b !== 0),
  if: (test, a, b) => (test === 0 ? b : a),
  clamp: (value, low, high) => Math.min(Math.max(value, low), high),
  lerp: (a, b, t) => a + (b - a) * t,
  hypot: (x, y) => Math.sqrt(x * x + y * y),
  mod,
  angle,
  noise,
};

export const isLogicOperator = (op: string): op is LogicOperator => Object.hasOwn(LOGIC_OPERATORS, op);

/** Whether an argument is worked out, once the first is known. */
export function isNeeded(op: string, first: number, place: number): boolean {
  if (op === "if") return place === 0 || place === (first === 0 ? 2 : 1);
  return place === 0 || (op === "and" ? first !== 0 : op !== "or" || first === 0);
}
