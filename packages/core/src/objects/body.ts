// Every change to an object's place, motion, size or flags goes through here, so that legs and caches stay true.

import { warn } from "../faults.js";
import type { Simulation } from "../simulation.js";
import {
  ACTIVE,
  ASTIR,
  BODY,
  CARRY_X,
  CARRY_Y,
  CARRYING,
  DRIVE,
  ENABLED,
  FLAGS,
  FRAME,
  HEIGHT,
  IN_PLAY,
  LEG,
  TAKING_PART,
  UX,
  UY,
  VX,
  VY,
  WIDTH,
  X,
  Y,
} from "../state/fields.js";

/** No position or speed passes this. */
export const FARTHEST = 1e9;

export const flagsOf = (sim: Simulation, object: number): number => sim.bodies[object * BODY + FLAGS] | 0;

export const isInPlay = (sim: Simulation, object: number): boolean => (flagsOf(sim, object) & IN_PLAY) !== 0;

export const isActive = (sim: Simulation, object: number): boolean => (flagsOf(sim, object) & ACTIVE) === ACTIVE;

export const takesPart = (sim: Simulation, object: number): boolean =>
  (flagsOf(sim, object) & TAKING_PART) === TAKING_PART;

export function isMoving(sim: Simulation, object: number): boolean {
  const at = object * BODY;
  return sim.bodies[at + UX] !== 0 || sim.bodies[at + UY] !== 0 || (sim.bodies[at + FLAGS] & ASTIR) !== 0;
}

/** Where its box starts on an axis, at this moment. */
export function positionOf(sim: Simulation, object: number, axis: number): number {
  const { bodies, now } = sim;
  const at = object * BODY;
  const start = bodies[at + X + axis];
  return now > 0 && isActive(sim, object) ? start + bodies[at + UX + axis] * (now - bodies[at + LEG]) : start;
}

export const sizeOf = (sim: Simulation, object: number, axis: number): number =>
  sim.bodies[object * BODY + WIDTH + axis];

export const middleOf = (sim: Simulation, object: number, axis: number): number =>
  positionOf(sim, object, axis) + sizeOf(sim, object, axis) / 2;

export const velocityOf = (sim: Simulation, object: number, axis: number): number =>
  sim.drives[object * DRIVE + VX + axis];

/** Velocity plus carry. */
export const motionOf = (sim: Simulation, object: number, axis: number): number =>
  sim.bodies[object * BODY + UX + axis];

export function speedOf(sim: Simulation, object: number): number {
  const x = velocityOf(sim, object, 0);
  const y = velocityOf(sim, object, 1);
  return Math.sqrt(x * x + y * y);
}

/** Ends its leg here and now, before something about it changes. */
export function startLeg(sim: Simulation, object: number): void {
  if (sim.now > 0) {
    const at = object * BODY;
    sim.bodies[at + X] = positionOf(sim, object, 0);
    sim.bodies[at + Y] = positionOf(sim, object, 1);
    sim.bodies[at + LEG] = sim.now;
  } else if (sim.phase === "edges") sim.edgeQueue.add(object);
  sim.wakefulness.wake(object);
  sim.search.stir(object);
}

export function changeFlags(sim: Simulation, object: number, set: number, clear: number): void {
  const before = flagsOf(sim, object);
  const after = (before & ~clear) | set;
  if (after === before) return;
  startLeg(sim, object);
  sim.bodies[object * BODY + FLAGS] = after;
}

/** Moves it along one axis at once, unswept. */
export function placeOn(sim: Simulation, object: number, axis: number, position: number): void {
  startLeg(sim, object);
  sim.bodies[object * BODY + X + axis] = bounded(sim, object, position);
}

export function place(sim: Simulation, object: number, x: number, y: number): void {
  placeOn(sim, object, 0, x);
  placeOn(sim, object, 1, y);
}

export function shift(sim: Simulation, object: number, axis: number, distance: number): void {
  placeOn(sim, object, axis, positionOf(sim, object, axis) + distance);
}

export function resize(sim: Simulation, object: number, width: number, height: number): void {
  const at = object * BODY;
  if (sim.bodies[at + WIDTH] === width && sim.bodies[at + HEIGHT] === height) return;
  startLeg(sim, object);
  sim.bodies[at + WIDTH] = width;
  sim.bodies[at + HEIGHT] = height;
}

export function setVelocityOn(sim: Simulation, object: number, axis: number, velocity: number): void {
  sim.drives[object * DRIVE + VX + axis] = bounded(sim, object, velocity);
  updateMotion(sim, object);
}

export function setVelocity(sim: Simulation, object: number, x: number, y: number): void {
  sim.drives[object * DRIVE + VX] = bounded(sim, object, x);
  sim.drives[object * DRIVE + VY] = bounded(sim, object, y);
  updateMotion(sim, object);
}

export function setCarryOn(sim: Simulation, object: number, axis: number, carry: number): void {
  const { bodies, drives } = sim;
  const at = object * BODY + FLAGS;
  drives[object * DRIVE + CARRY_X + axis] = carry;
  const isCarried = drives[object * DRIVE + CARRY_X] !== 0 || drives[object * DRIVE + CARRY_Y] !== 0;
  // This flag bears on no touch, so it starts no leg.
  bodies[at] = isCarried ? bodies[at] | CARRYING : bodies[at] & ~CARRYING;
  sim.wakefulness.wake(object);
  updateMotion(sim, object);
}

export function clearCarry(sim: Simulation, object: number): void {
  if (!(flagsOf(sim, object) & CARRYING)) return;
  setCarryOn(sim, object, 0, 0);
  setCarryOn(sim, object, 1, 0);
}

function updateMotion(sim: Simulation, object: number): void {
  const { bodies, drives } = sim;
  const at = object * BODY;
  const x = drives[object * DRIVE + VX] + drives[object * DRIVE + CARRY_X];
  const y = drives[object * DRIVE + VY] + drives[object * DRIVE + CARRY_Y];
  if (x === bodies[at + UX] && y === bodies[at + UY]) return;
  startLeg(sim, object);
  bodies[at + UX] = x;
  bodies[at + UY] = y;
  sim.rides?.turn(object);
}

/** The value as the state may hold it: never -0, and within bounds. An object that passes them leaves play. */
export function bounded(sim: Simulation, object: number, value: number): number {
  if (Math.abs(value) <= FARTHEST) return value + 0;
  const { name, source } = sim.definition.objects[object];
  const message = `in frame ${sim.header[FRAME]} the position or speed of "${name}" passed 1e9, so it was taken out of play`;
  warn(sim, "runaway", message, source);
  changeFlags(sim, object, 0, IN_PLAY | ENABLED);
  return value < 0 ? -FARTHEST : FARTHEST;
}
