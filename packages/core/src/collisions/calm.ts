// Most objects go straight on for many frames. Working out how many lets a frame skip every check on them.

/** The most frames that are ever foreseen. */
export const CALMEST = 1000;

/** Far more pixels than rounding can add up to in that many frames, even at the edge of the world. */
export const DRIFT = 0.001;

/** For how many whole frames something keeps within bounds, with so much room before and after it on one axis. */
export function framesWithin(before: number, after: number, speed: number): number {
  if (before < 0 || after < 0) return 0;
  if (speed === 0) return CALMEST;
  const room = (speed > 0 ? after : before) - DRIFT;
  const pace = Math.abs(speed);
  return room < pace * CALMEST ? Math.max(0, (room / pace) | 0) : CALMEST;
}
