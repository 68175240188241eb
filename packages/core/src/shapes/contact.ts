/** A gap or a depth under this many pixels, 2^-20, is flush. */
export const FLUSH = 0.00000095367431640625;

/** What sweeping a pair of shapes costs. The unit is the time that it takes to compare two boxes. */
export const SWEEP_COST = 4;

/** Two objects about to be tested, and then how they touch. One record is used for every test. */
export interface Contact {
  /** The earlier object in the file. */
  a: number;
  b: number;

  // The pair at the later start of their legs, as seen from b.
  /** When that is. */
  start: number;
  /** The corner of a's box, from the corner of b's. */
  x: number;
  y: number;
  /** How a moves against b, a frame. */
  ux: number;
  uy: number;

  // The touch.
  /** How long after `start`. */
  delay: number;
  /** The side of a that touches. */
  side: number;
  /** Points from a into b. It has no set length. */
  normalX: number;
  normalY: number;
  /** They were inside each other already. */
  overlapping: boolean;
  /** Only the corners of two boxes meet. */
  corner: boolean;
}

export function createContact(): Contact {
  return {
    a: 0,
    b: 0,
    start: 0,
    x: 0,
    y: 0,
    ux: 0,
    uy: 0,
    delay: 0,
    side: 0,
    normalX: 0,
    normalY: 0,
    overlapping: false,
    corner: false,
  };
}

/** When the touch comes, as a share of the frame. */
export const timeOf = ({ start, delay }: Contact): number => Math.min(1, start + delay);

/** When a gap that shrinks at `speed` is closed: at once if flush, and Infinity if it is still open after `span`. */
export function closingTime(gap: number, speed: number, span: number): number {
  if (gap < FLUSH) return 0;
  return gap - speed * span >= FLUSH ? Number.POSITIVE_INFINITY : Math.min(gap / speed, span);
}
