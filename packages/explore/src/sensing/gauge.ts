// Turns a test into a live measure of how nearly it holds.

import { type Game, indexNames } from "@tagcade/core";
import type { Expression } from "../analysis/parts.js";
import type { Test } from "../analysis/tests.js";

export type Read = () => number;

const UNKNOWN: Read = () => Number.NaN;

/** Enough to follow what thresholds are made of. A test that uses more is not followed. */
const ARITHMETIC: Readonly<Record<string, (...values: number[]) => number>> = {
  "+": (...values) => values.reduce((a, b) => a + b),
  "-": (...values) => values.reduce((a, b) => a - b),
  "*": (...values) => values.reduce((a, b) => a * b),
  "/": (...values) => values.reduce((a, b) => a / b),
  negate: (value) => -value,
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
};

/** A gauge has about this many marks, and one for each of the last few units. */
const MARKS = 96;
const LAST_FEW = 16;
/** Of the objects that `self` may be, only this many are read. */
const MOST_SELVES = 64;

export function readerOf(game: Game, object: number, name: string): Read {
  const { name: owner, isPlaceholder } = game.definition.objects[object];
  if (isPlaceholder && name === "inPlay") return () => 0;
  return game.reader(name, owner) ?? UNKNOWN;
}

export function counterOf(game: Game, objects: readonly number[]): Read {
  const flags = objects.map((object) => readerOf(game, object, "inPlay"));
  return () => {
    let count = 0;
    for (const inPlay of flags) count += inPlay();
    return count;
  };
}

function compile(game: Game, expression: Expression, self: number | undefined): Read {
  if (typeof expression === "number") return () => expression;
  if (expression.op === "global") return game.reader(expression.name) ?? UNKNOWN;
  if (expression.op === "object") {
    const { owner, name } = expression;
    return owner === "self" && self !== undefined ? readerOf(game, self, name) : (game.reader(name, owner) ?? UNKNOWN);
  }
  if (expression.op === "map") return game.reader("map", expression.level) ?? UNKNOWN;
  if (expression.op === "count" && expression.value === undefined && expression.of.by === "name") {
    const { start = 0, end = 0 } = indexNames(game.definition.objects).get(expression.of.name) ?? {};
    return counterOf(
      game,
      Array.from({ length: end - start }, (_, offset) => start + offset),
    );
  }
  const apply = ARITHMETIC[expression.op];
  if (!apply || !("args" in expression)) return UNKNOWN;
  const args = expression.args.map((arg) => compile(game, arg, self));
  return () => apply(...args.map((read) => read()));
}

/** How far the test is from holding, for the object that is nearest to passing it. */
function gapOf(game: Game, { value, selves, sign, threshold }: Test): Read {
  const tested = value === undefined || selves.length === 0 ? [undefined] : selves.slice(0, MOST_SELVES);
  const gaps = tested.map((self): Read => {
    const now = value === undefined ? counterOf(game, selves) : compile(game, value, self);
    const wanted = compile(game, threshold, self);
    return () => sign * (wanted() - now());
  });
  return () => {
    let least = Infinity;
    for (const gap of gaps) least = Math.min(least, gap());
    return least;
  };
}

/** Gives 0 for the game as it stands now, 1 where the test holds, and down to -1 as it gets further off. */
export function gaugeOf(game: Game, test: Test): Read {
  const gap = gapOf(game, test);
  const whole = Math.max(1, Math.ceil(gap()));
  if (!Number.isFinite(whole)) return () => 0;
  const mark = Math.ceil(whole / MARKS);
  return () => {
    const left = Math.max(0, Math.ceil(gap()));
    const share = (left <= LAST_FEW ? left : Math.ceil(left / mark) * mark) / whole;
    return share <= 1 ? 1 - share : Math.floor(MARKS / share) / MARKS - 1 || 0;
  };
}
