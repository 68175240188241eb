// What `carry` does. A rider takes its mount's motion, and follows each change of that for as long as they touch.

import {
  flagsOf,
  motionOf,
  positionOf,
  setCarryOn,
  setVelocityOn,
  sizeOf,
  takesPart,
  velocityOf,
} from "../objects/body.js";
import { keptShareOf, weightOn } from "../objects/force.js";
import { axisOf, opposite, RIGHT, signOf, TOP } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { BLOCKED, PINNED } from "../state/fields.js";
import type { Rides } from "../state/rides.js";
import { FLUSH } from "./contact.js";
import { isCarriedBy, isStoppedBy } from "./partners.js";
import { gapTo, isSolidBox, partnersAhead } from "./room.js";

export function carry(sim: Simulation, self: number): void {
  const { other, side } = sim;
  if (standsOn(sim, other, self, opposite(side)) && weightOn(sim, self, side) === 0) return;
  // Two that carry each other would gain speed without end, so the second takes only the other's own velocity.
  const isRiding = sim.rides?.board(self, other, side, signOf(side) * motionOf(sim, other, axisOf(side)));
  takeMotion(sim, self, other, side, isRiding ? motionOf : velocityOf);
}

/** What stands on an object and rides it does not carry it. */
const standsOn = (sim: Simulation, rider: number, mount: number, side: number): boolean =>
  weightOn(sim, rider, side) > 0 && isStoppedBy(sim, rider, mount, side) && isCarriedBy(sim, rider, mount, side);

function takeMotion(sim: Simulation, rider: number, mount: number, side: number, read: typeof motionOf): void {
  // Toward what it stands on, `stick` gives it the mount's motion, and a carry would add that once more.
  const stood = weightOn(sim, rider, side) > 0 && isStoppedBy(sim, rider, mount, side) ? axisOf(side) : -1;
  for (let axis = 0; axis < 2; axis++) {
    if (axis !== stood && !(flagsOf(sim, rider) & (PINNED << axis)))
      setCarryOn(sim, rider, axis, read(sim, mount, axis));
  }
}

/** Starts a frame: finds what each rider stands on, before commands and forces change how either moves. */
export function findMounts(sim: Simulation, rides: Rides): void {
  for (const rider of sim.program.riders) {
    if (sim.layout.force[rider] < 0 || !isSolidBox(sim, rider)) continue;
    for (let side = TOP; side <= RIGHT; side++) {
      const speed = signOf(side) * velocityOf(sim, rider, axisOf(side));
      if (weightOn(sim, rider, side) === 0 || (speed !== 0 && !(flagsOf(sim, rider) & (BLOCKED << side)))) continue;
      for (const mount of partnersAhead(sim, rider, side, 0, 0)) {
        const hasLeapt = speed !== 0 && speed < signOf(side) * motionOf(sim, mount, axisOf(side));
        if (hasLeapt || !isStoppedBy(sim, rider, mount, side) || !isCarriedBy(sim, rider, mount, side)) continue;
        rides.board(rider, mount, side, Math.min(speed, speed * keptShareOf(sim, rider)));
        rides.turn(mount);
      }
    }
  }
}

/** Lets the riders of each mount that has turned follow it. `pressing` ones get their weight on top, to touch it at once. */
export function followMounts(sim: Simulation, rides: Rides, pressing = false): void {
  for (let mount = rides.takeTurned(); mount >= 0; mount = rides.takeTurned()) {
    for (let rider = rides.firstRider[mount]; rider >= 0; rider = rides.nextRider[rider]) {
      if (!takesPart(sim, rider) || !takesPart(sim, mount) || !areInTouch(sim, rider, mount)) continue;
      if (sim.phase === "move") takeMotion(sim, rider, mount, rides.sideOf[rider], motionOf);
      keepFooting(sim, rides, rider, pressing);
    }
  }
}

function areInTouch(sim: Simulation, a: number, b: number): boolean {
  for (let axis = 0; axis < 2; axis++) {
    const offset = positionOf(sim, a, axis) - positionOf(sim, b, axis);
    if (offset - sizeOf(sim, b, axis) >= FLUSH || -offset - sizeOf(sim, a, axis) >= FLUSH) return false;
  }
  return true;
}

/** A mount that drops away takes down what stands on it, unless that has leapt. One that rises is left to `stick`. */
function keepFooting(sim: Simulation, rides: Rides, rider: number, pressing: boolean): void {
  const mount = rides.mountOf[rider];
  const side = rides.sideOf[rider];
  const axis = axisOf(side);
  const sign = signOf(side);
  const weight = weightOn(sim, rider, side);
  const speed = sign * velocityOf(sim, rider, axis);
  const fall = sign * motionOf(sim, mount, axis);
  const isHeld = sim.phase !== "move" || flagsOf(sim, rider) & (PINNED << axis);
  if (!isHeld || weight === 0 || speed < rides.gripOf[rider] || speed > fall) return;
  if (gapTo(sim, rider, mount, side) !== 0 || !isStoppedBy(sim, rider, mount, side)) return;
  setVelocityOn(sim, rider, axis, sign * (pressing ? fall + weight : fall));
}

/** Ends a stretch of the frame, in which the riders follow what happened to their mounts. */
export function endRides(sim: Simulation, rides: Rides, pressing = false): void {
  followMounts(sim, rides, pressing);
  rides.clear();
}
