import type { Direction, Side } from "@tagcade/model";

// A side is also the direction that leaves through it. Edges are tried in this order.
export const TOP = 0;
export const BOTTOM = 1;
export const LEFT = 2;
export const RIGHT = 3;

/** As a mask. */
export const ALL_SIDES = 15;

export const SIDE_NAMES: readonly Side[] = ["top", "bottom", "left", "right"];

const DIRECTION_NAMES: readonly Direction[] = ["up", "down", "left", "right"];

export const sideToward = (direction: Direction): number => DIRECTION_NAMES.indexOf(direction);

/** One bit for each side. */
export const maskOfSides = (sides: readonly Side[]): number =>
  sides.reduce((mask, side) => mask | (1 << SIDE_NAMES.indexOf(side)), 0);

/** 0 for x and 1 for y. */
export const axisOf = (side: number): number => 1 - (side >> 1);

/** Which way along its axis a side faces. */
export const signOf = (side: number): number => (side & 1) * 2 - 1;

export const opposite = (side: number): number => side ^ 1;

/** The side that faces the way of `sign` along an axis. */
export const sideOn = (axis: number, sign: number): number => (1 - axis) * 2 + (sign < 0 ? 0 : 1);
