import type { Bodies } from "../bodies/bodies.js";
import { BODY, HEIGHT, WIDTH, X, Y } from "../bodies/fields.js";
import { axisOf, RIGHT, signOf, TOP } from "../bodies/sides.js";
import { type Collisions, rulesOf } from "./collisions.js";
import { RULED } from "./edge-needs.js";
import { applies, runRule } from "./run-rule.js";

export function sticksOut(bodies: Bodies, object: number, edge: number): boolean {
  const axis = axisOf(edge);
  const position = bodies.positionOf(object, axis);
  return signOf(edge) < 0 ? position < 0 : position + bodies.sizeOf(object, axis) > bodies.area[axis];
}

export function isWhollyOutside(bodies: Bodies, object: number, edge: number): boolean {
  const axis = axisOf(edge);
  const position = bodies.positionOf(object, axis);
  return signOf(edge) < 0 ? position + bodies.sizeOf(object, axis) <= 0 : position >= bodies.area[axis];
}

/**
 * The velocity with which an object went past the edge that it is touching. That was a frame ago, so what it has gained
 * since by falling is left out: sent back at this speed, it rises as high as it fell from.
 */
export function arrivalOf({ bodies, forces, cause: { side } }: Collisions, object: number): number {
  const sign = signOf(side);
  const velocity = bodies.velocityOf(object, axisOf(side));
  const gain = forces.weightOn(object, side) * forces.keptShareOf(object);
  return sign * velocity > gain ? velocity - sign * gain : velocity;
}

/** A rule may move a later object; that puts it in the queue too. */
export function runEdgeRules(collisions: Collisions): void {
  if (collisions.bodies.wakefulness.dueCount > 0) runEdgeRulesOfDue(collisions);
}

function runEdgeRulesOfDue(collisions: Collisions): void {
  const { bodies, edgeNeeds } = collisions;
  const { records, edgeQueue } = bodies;
  const { due, dueCount } = bodies.wakefulness;
  const width = bodies.area[0];
  const height = bodies.area[1];
  for (let index = 0; index < dueCount; index++) {
    const at = due[index] * BODY;
    const x = records[at + X];
    const y = records[at + Y];
    if (x < 0 || y < 0 || x + records[at + WIDTH] > width || y + records[at + HEIGHT] > height)
      edgeQueue.add(due[index]);
  }
  bodies.phase = "edges";
  for (let object = edgeQueue.take(); object >= 0; object = edgeQueue.take()) {
    if (edgeNeeds[object] !== 0 && bodies.isMoving(object)) tryEdges(collisions, object);
  }
  bodies.phase = "other";
}

function tryEdges(collisions: Collisions, object: number): void {
  const { bodies, hooks, cause } = collisions;
  const { edgeRules } = rulesOf(collisions, object);
  const needs = collisions.edgeNeeds[object];
  const speed = bodies.speedOf(object);
  for (let edge = TOP; edge <= RIGHT && bodies.takesPart(object); edge++) {
    if (!(needs & (RULED << edge)) || !sticksOut(bodies, object, edge)) continue;
    if (hooks.touchesEdge && !hooks.touchesEdge(object, edge)) continue;
    cause.side = edge;
    for (const rule of edgeRules) {
      if (applies(collisions, rule, object, speed) && (!rule.onlyWraps || isWhollyOutside(bodies, object, edge)))
        runRule(collisions, rule, object);
    }
  }
}
