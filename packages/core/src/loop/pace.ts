/** After a stall, no more than this much of the lost time is made up. */
const CATCH_UP_SECONDS = 0.1;

/** A frame that is due this soon, as a share of one, is stepped now. Otherwise jitter would step none and then two. */
const SLACK = 0.25;

/** Turns a clock's times into whole frames: each call gives how many have come due since the one before. */
export function createPace(framerate: number): (milliseconds: number) => number {
  const most = Math.ceil(framerate * CATCH_UP_SECONDS);
  let origin: number | undefined;
  let passed = 0;
  return (milliseconds) => {
    origin ??= milliseconds;
    const due = Math.max(0, Math.floor(((milliseconds - origin) * framerate) / 1000 + SLACK) - passed);
    passed += due;
    return Math.min(due, most);
  };
}
