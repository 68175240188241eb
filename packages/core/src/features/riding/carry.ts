// What `carry` does. A rider takes its mount's motion, and follows each change of that for as long as they touch.

import { BLOCKED, PINNED } from "../../bodies/fields.js";
import { axisOf, opposite, RIGHT, signOf, TOP } from "../../bodies/sides.js";
import type { Collisions } from "../../collisions/collisions.js";
import { isCarriedBy, isStoppedBy } from "../../collisions/partners.js";
import { gapTo, isSolidBox, partnersAhead } from "../../collisions/room.js";
import { FLUSH } from "../../shapes/contact.js";
import type { Rides } from "./rides.js";

export function carry(collisions: Collisions, rides: Rides, self: number): void {
  const { other, side } = collisions.cause;
  if (standsOn(collisions, other, self, opposite(side)) && collisions.forces.weightOn(self, side) === 0) return;
  // Two that carry each other would gain speed without end, so the second takes only the other's own velocity.
  const isRiding = rides.board(self, other, side, signOf(side) * collisions.bodies.motionOf(other, axisOf(side)));
  takeMotion(collisions, self, other, side, isRiding ? "motionOf" : "velocityOf");
}

/** What stands on an object and rides it does not carry it. */
const standsOn = (collisions: Collisions, rider: number, mount: number, side: number): boolean =>
  collisions.forces.weightOn(rider, side) > 0 &&
  isStoppedBy(collisions, rider, mount, side) &&
  isCarriedBy(collisions, rider, mount, side);

function takeMotion(
  collisions: Collisions,
  rider: number,
  mount: number,
  side: number,
  read: "motionOf" | "velocityOf",
): void {
  const { bodies } = collisions;
  // Toward what it stands on, `stick` gives it the mount's motion, and a carry would add that once more.
  const stood =
    collisions.forces.weightOn(rider, side) > 0 && isStoppedBy(collisions, rider, mount, side) ? axisOf(side) : -1;
  for (let axis = 0; axis < 2; axis++) {
    if (axis !== stood && !(bodies.flagsOf(rider) & (PINNED << axis)))
      bodies.setCarryOn(rider, axis, bodies[read](mount, axis));
  }
}

/** Starts a frame: finds what a rider stands on, before commands and forces change how either moves. */
export function findMount(collisions: Collisions, rides: Rides, rider: number): void {
  const { bodies } = collisions;
  if (!isSolidBox(collisions, rider)) return;
  for (let side = TOP; side <= RIGHT; side++) {
    const speed = signOf(side) * bodies.velocityOf(rider, axisOf(side));
    if (collisions.forces.weightOn(rider, side) === 0 || (speed !== 0 && !(bodies.flagsOf(rider) & (BLOCKED << side))))
      continue;
    for (const mount of partnersAhead(collisions, rider, side, 0, 0)) {
      const hasLeapt = speed !== 0 && speed < signOf(side) * bodies.motionOf(mount, axisOf(side));
      if (hasLeapt || !isStoppedBy(collisions, rider, mount, side) || !isCarriedBy(collisions, rider, mount, side))
        continue;
      rides.board(rider, mount, side, Math.min(speed, speed * collisions.forces.keptShareOf(rider)));
      rides.turn(mount);
    }
  }
}

/** Lets the riders of each mount that has turned follow it. `pressing` ones get their weight on top, to touch it at once. */
export function followTurns(collisions: Collisions, rides: Rides, pressing: boolean): void {
  const { bodies } = collisions;
  for (let mount = rides.takeTurned(); mount >= 0; mount = rides.takeTurned()) {
    for (let rider = rides.firstRider[mount]; rider >= 0; rider = rides.nextRider[rider]) {
      if (!bodies.takesPart(rider) || !bodies.takesPart(mount) || !areInTouch(collisions, rider, mount)) continue;
      if (bodies.phase === "move") takeMotion(collisions, rider, mount, rides.sideOf[rider], "motionOf");
      keepFooting(collisions, rides, rider, pressing);
    }
  }
}

function areInTouch(collisions: Collisions, a: number, b: number): boolean {
  const { bodies } = collisions;
  for (let axis = 0; axis < 2; axis++) {
    const offset = bodies.positionOf(a, axis) - bodies.positionOf(b, axis);
    if (offset - bodies.sizeOf(b, axis) >= FLUSH || -offset - bodies.sizeOf(a, axis) >= FLUSH) return false;
  }
  return true;
}

/** A mount that drops away takes down what stands on it, unless that has leapt. One that rises is left to `stick`. */
function keepFooting(collisions: Collisions, rides: Rides, rider: number, pressing: boolean): void {
  const { bodies } = collisions;
  const mount = rides.mountOf[rider];
  const side = rides.sideOf[rider];
  const axis = axisOf(side);
  const sign = signOf(side);
  const weight = collisions.forces.weightOn(rider, side);
  const speed = sign * bodies.velocityOf(rider, axis);
  const fall = sign * bodies.motionOf(mount, axis);
  const isHeld = bodies.phase !== "move" || bodies.flagsOf(rider) & (PINNED << axis);
  if (!isHeld || weight === 0 || speed < rides.gripOf[rider] || speed > fall) return;
  if (gapTo(collisions, rider, mount, side) !== 0 || !isStoppedBy(collisions, rider, mount, side)) return;
  bodies.setVelocityOn(rider, axis, sign * (pressing ? fall + weight : fall));
}
