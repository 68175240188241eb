import { power } from "../math/power.js";
import { cos, sin } from "../math/trigonometry.js";
import type { Operator } from "./expression.js";

/** What each operator does. A function's `length` tells whether it takes one argument or two. */
export const OPERATORS: Readonly<Record<Operator, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "^": power,
  negate: (a) => 0 - a,
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
  abs: Math.abs,
  sgn: Math.sign,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  sqrt: Math.sqrt,
  sin,
  cos,
};

/** The number that a random one from 0 up to 1 stands for between two ends. */
export function between(a: number, b: number, share: number): number {
  return Math.min(a, b) + Math.abs(b - a) * share;
}
