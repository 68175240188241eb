// Which objects the next frames can leave alone, and for how long.

import type { Bodies } from "../bodies/bodies.js";
import { ACTIVE, BODY, FARTHEST, FLAGS, HEIGHT, KEEPS_AWAKE, UX, UY, WIDTH, X, Y } from "../bodies/fields.js";
import { sideOn } from "../bodies/sides.js";
import type { Collisions } from "./collisions.js";
import { BUSY, DRIFT, MOST_COASTING, RULED } from "./edge-needs.js";

/** Whether a frame that nothing else disturbs would change this body. Any other may sleep. */
export function staysAwake(records: Float64Array, at: number): boolean {
  const flags = records[at + FLAGS] | 0;
  return (
    (flags & ACTIVE) === ACTIVE && (records[at + UX] !== 0 || records[at + UY] !== 0 || (flags & KEEPS_AWAKE) !== 0)
  );
}

/** For a state that has been replaced: just those that stay awake are, and each of them is due. */
export function wakeAfresh({ records, count, wakefulness }: Bodies): void {
  const { awake, due, coasting } = wakefulness;
  let woken = 0;
  for (let object = 0; object < count; object++) {
    if (staysAwake(records, object * BODY)) {
      coasting[object] = 0;
      awake[woken] = due[woken++] = object;
    } else coasting[object] = -1;
  }
  wakefulness.awakeCount = wakefulness.dueCount = woken;
}

/** For how many frames a moving object will meet no edge, stay within bounds, and keep to its path. */
export function framesToCoast(collisions: Collisions, object: number): number {
  const { records, area } = collisions.bodies;
  const at = object * BODY;
  if (records[at + FLAGS] & KEEPS_AWAKE) return 0;
  const frames = collisions.search.follow(object);
  const x = records[at + X];
  const y = records[at + Y];
  const way = (Math.abs(records[at + UX]) + Math.abs(records[at + UY])) * frames + DRIFT;
  const right = x + records[at + WIDTH] + way;
  const bottom = y + records[at + HEIGHT] + way;
  // Most are too far from every edge to reach one, whichever way they go.
  if (x > way && y > way && right < area[0] && bottom < area[1] && right + bottom < FARTHEST) return frames;
  return Math.min(frames, framesInside(collisions, object, 0), framesInside(collisions, object, 1));
}

/** For how many whole frames no edge of one axis can have an effect on an object. */
function framesInside({ bodies: { records, area }, edgeNeeds }: Collisions, object: number, axis: number): number {
  const at = object * BODY + axis;
  const start = records[at + X];
  const size = records[at + WIDTH];
  const speed = records[at + UX];
  const needs = edgeNeeds[object] >> sideOn(axis, -1);
  const before = start + leeway(needs, size);
  const after = Math.min(FARTHEST, area[axis] + leeway(needs >> 1, size)) - start - size;
  if (before < 0 || after < 0) return 0;
  if (speed === 0) return MOST_COASTING;
  const frames = ((speed > 0 ? after : before) - DRIFT) / Math.abs(speed);
  return frames < 1 ? 0 : frames < MOST_COASTING ? frames | 0 : MOST_COASTING;
}

/** How far an object may stick out past an edge before that can have any effect. */
function leeway(needs: number, size: number): number {
  if (needs & BUSY) return 0;
  return needs & RULED && size < FARTHEST ? size - DRIFT : FARTHEST;
}
