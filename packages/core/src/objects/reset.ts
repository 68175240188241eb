// Putting objects back as they started, and bringing them into play.

import type { Span } from "@tagcade/model";
import type { Simulation } from "../simulation.js";
import {
  AIRBORNE,
  ANY_BLOCKED,
  ANY_BLOCKING,
  ANY_RESUMING,
  CARRIED,
  DRAG,
  ENABLED,
  FIXED,
  FORCE_X,
  FORCE_Y,
  FRESH,
  IN_PLAY,
  LEAP,
  LEAPING,
  LOOK_TICKS,
  PIXEL,
  POSED,
  PUPPET,
  START_DRAG,
  START_FORCE_X,
  START_FORCE_Y,
  START_HEADING,
  START_VARIABLES,
  START_VX,
  START_VY,
  START_X,
  START_Y,
  STEER,
} from "../state/fields.js";
import { changeFlags, clearCarry, isInPlay, placeOn, setVelocity } from "./body.js";
import { face, setHeading } from "./heading.js";
import { firstLookOf, showLook } from "./look.js";
import { sideToward } from "./sides.js";
import { drawStart, startOf } from "./starts.js";

/** Ends a hop, a jump and a carry. */
function endTravel(sim: Simulation, object: number): void {
  const at = sim.layout.leap[object];
  if (at >= 0) sim.slots.fill(0, at, at + LEAP);
  changeFlags(sim, object, 0, LEAPING | AIRBORNE | CARRIED);
  clearCarry(sim, object);
  sim.rides?.leave(object);
}

export function endSteering(sim: Simulation, object: number): void {
  const at = sim.layout.steer[object];
  if (at >= 0) sim.slots.fill(0, at, at + STEER);
}

export function bringIntoPlay(sim: Simulation, object: number, enabled: boolean): void {
  const fresh = sim.phase === "move" && !isInPlay(sim, object) ? FRESH : 0;
  endTravel(sim, object);
  changeFlags(
    sim,
    object,
    IN_PLAY | fresh | (enabled ? ENABLED : 0),
    ENABLED | ANY_BLOCKED | ANY_BLOCKING | ANY_RESUMING,
  );
}

export function restorePosition(sim: Simulation, object: number): void {
  const { placement } = sim.definition.objects[object];
  for (let axis = 0; axis < 2; axis++) {
    const half = axis === 0 ? placement?.x : placement?.y;
    placeOn(
      sim,
      object,
      axis,
      half === undefined ? startOf(sim, object, START_X + axis) : drawStart(sim, half, object, true),
    );
  }
}

export function restoreVelocity(sim: Simulation, object: number): void {
  setVelocity(sim, object, startOf(sim, object, START_VX), startOf(sim, object, START_VY));
}

/** Everything about an object, from its starting values as last drawn. Its holds must have ended. */
export function restoreObject(sim: Simulation, object: number): void {
  const { slots, layout } = sim;
  const { hidden, fixed, collisions, facing, variables, role, class: className } = sim.definition.objects[object];
  bringIntoPlay(sim, object, collisions.enabled);
  changeFlags(sim, object, collisions.type === "pixel" ? PIXEL : 0, hidden || className === "projectile" ? IN_PLAY : 0);
  if (layout.look[object] >= 0) slots[layout.look[object] + LOOK_TICKS] = 0;
  showLook(sim, object, firstLookOf(sim.definition, object));
  const puppet = sim.puppets.get(object);
  puppet?.reset();
  changeFlags(sim, object, (puppet ? PUPPET : 0) | (fixed ? FIXED : 0), POSED);
  endSteering(sim, object);
  restorePosition(sim, object);
  restoreVelocity(sim, object);
  setHeading(sim, object, startOf(sim, object, START_HEADING));
  if (facing) face(sim, object, sideToward(facing));
  const force = layout.force[object];
  if (force >= 0) {
    slots[force + FORCE_X] = startOf(sim, object, START_FORCE_X);
    slots[force + FORCE_Y] = startOf(sim, object, START_FORCE_Y);
    slots[force + DRAG] = startOf(sim, object, START_DRAG);
  }
  for (let index = 0; index < variables.length; index++) {
    slots[layout.variables[object] + index] = startOf(sim, object, START_VARIABLES + index);
  }
  const timers = layout.timers[object];
  if (timers >= 0) slots.fill(0, timers, timers + sim.definition.roles[role].timers.length);
}

/** Draws the objects' random starting values again, and restores them. Their holds must have ended. */
export function resetObjects(sim: Simulation, span: Span): void {
  for (const { slot, expression, object } of sim.startOrder.redrawnIn(span)) {
    sim.slots[slot] = drawStart(sim, expression, object);
  }
  for (let object = span.start; object < span.end; object++) restoreObject(sim, object);
}

/** A bare `<reset/>`: only the position and the heading. */
export function resetPlace(sim: Simulation, object: number): void {
  if (sim.layout.starts[object] >= 0) {
    for (const { slot, expression, start } of sim.startOrder.redrawnIn({ start: object, end: object + 1 })) {
      if (start === START_X || start === START_Y || start === START_HEADING) {
        sim.slots[slot] = drawStart(sim, expression, object);
      }
    }
  }
  endTravel(sim, object);
  restorePosition(sim, object);
  setHeading(sim, object, startOf(sim, object, START_HEADING));
}
