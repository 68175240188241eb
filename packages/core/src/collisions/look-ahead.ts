// Which objects the next frames can leave alone, and for how long.

import { FARTHEST } from "../objects/body.js";
import { sideOn } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { ACTIVE, BODY, FLAGS, HEIGHT, RESTLESS, UX, UY, WIDTH, X, Y } from "../state/fields.js";
import { BUSY, CALMEST, DRIFT, RULED } from "./calm.js";

/** Whether a frame that nothing else disturbs would change this body. Any other may sleep. */
export function isRestless(bodies: Float64Array, at: number): boolean {
  const flags = bodies[at + FLAGS] | 0;
  return (flags & ACTIVE) === ACTIVE && (bodies[at + UX] !== 0 || bodies[at + UY] !== 0 || (flags & RESTLESS) !== 0);
}

/** For a state that has been replaced: just the restless objects are awake, and each of them is alert. */
export function wakeRestless({ bodies, count, wakefulness }: Simulation): void {
  const { awake, alert, calm } = wakefulness;
  let woken = 0;
  for (let object = 0; object < count; object++) {
    if (isRestless(bodies, object * BODY)) {
      calm[object] = 0;
      awake[woken] = alert[woken++] = object;
    } else calm[object] = -1;
  }
  wakefulness.awakeCount = wakefulness.alertCount = woken;
}

/** For how many frames a restless object will meet no edge, stay within bounds, and keep to its path. */
export function framesCalm(sim: Simulation, object: number): number {
  const { bodies, area } = sim;
  const at = object * BODY;
  if (bodies[at + FLAGS] & RESTLESS) return 0;
  const frames = sim.search.follow(object);
  const x = bodies[at + X];
  const y = bodies[at + Y];
  const way = (Math.abs(bodies[at + UX]) + Math.abs(bodies[at + UY])) * frames + DRIFT;
  const right = x + bodies[at + WIDTH] + way;
  const bottom = y + bodies[at + HEIGHT] + way;
  // Most are too far from every edge to reach one, whichever way they go.
  if (x > way && y > way && right < area[0] && bottom < area[1] && right + bottom < FARTHEST) return frames;
  return Math.min(frames, framesInside(sim, object, 0), framesInside(sim, object, 1));
}

/** For how many whole frames no edge of one axis can have an effect on an object. */
function framesInside({ bodies, area, program }: Simulation, object: number, axis: number): number {
  const at = object * BODY + axis;
  const start = bodies[at + X];
  const size = bodies[at + WIDTH];
  const speed = bodies[at + UX];
  const needs = program.edgeNeeds[object] >> sideOn(axis, -1);
  const before = start + leeway(needs, size);
  const after = Math.min(FARTHEST, area[axis] + leeway(needs >> 1, size)) - start - size;
  if (before < 0 || after < 0) return 0;
  if (speed === 0) return CALMEST;
  const frames = ((speed > 0 ? after : before) - DRIFT) / Math.abs(speed);
  return frames < 1 ? 0 : frames < CALMEST ? frames | 0 : CALMEST;
}

/** How far an object may stick out past an edge before that can have any effect. */
function leeway(needs: number, size: number): number {
  if (needs & BUSY) return 0;
  return needs & RULED && size < FARTHEST ? size - DRIFT : FARTHEST;
}
