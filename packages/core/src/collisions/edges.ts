import { blockAround, claimDeed, edgeDeed } from "../objects/block.js";
import { isMoving, motionOf, positionOf, sizeOf, speedOf, takesPart, velocityOf } from "../objects/body.js";
import { keptShareOf, weightOn } from "../objects/force.js";
import { axisOf, RIGHT, signOf, TOP } from "../objects/sides.js";
import type { Simulation } from "../simulation.js";
import { BODY, HEIGHT, WIDTH, X, Y } from "../state/fields.js";
import { RULED } from "./calm.js";
import { applies, runRule } from "./run-rule.js";

export function sticksOut(sim: Simulation, object: number, edge: number): boolean {
  const axis = axisOf(edge);
  const position = positionOf(sim, object, axis);
  return signOf(edge) < 0 ? position < 0 : position + sizeOf(sim, object, axis) > sim.area[axis];
}

export function isWhollyOutside(sim: Simulation, object: number, edge: number): boolean {
  const axis = axisOf(edge);
  const position = positionOf(sim, object, axis);
  return signOf(edge) < 0 ? position + sizeOf(sim, object, axis) <= 0 : position >= sim.area[axis];
}

/**
 * The velocity with which an object went past the edge that it is touching. That was a frame ago, so what it has gained
 * since by falling is left out: sent back at this speed, it rises as high as it fell from.
 */
export function arrivalOf(sim: Simulation, object: number): number {
  const sign = signOf(sim.side);
  const velocity = velocityOf(sim, object, axisOf(sim.side));
  const gain = weightOn(sim, object, sim.side) * keptShareOf(sim, object);
  return sign * velocity > gain ? velocity - sign * gain : velocity;
}

/** The start of step 4. A rule may move a later object; that puts it in the queue too. */
export function runEdgeRules(sim: Simulation): void {
  const { bodies, edgeQueue } = sim;
  const { alert, alertCount } = sim.wakefulness;
  const width = sim.area[0];
  const height = sim.area[1];
  for (let index = 0; index < alertCount; index++) {
    const at = alert[index] * BODY;
    const x = bodies[at + X];
    const y = bodies[at + Y];
    if (x < 0 || y < 0 || x + bodies[at + WIDTH] > width || y + bodies[at + HEIGHT] > height)
      edgeQueue.add(alert[index]);
  }
  sim.phase = "edges";
  for (let object = edgeQueue.take(); object >= 0; object = edgeQueue.take()) {
    if (sim.program.edgeNeeds[object] !== 0 && isMoving(sim, object)) tryEdges(sim, object);
  }
  sim.phase = "other";
}

function tryEdges(sim: Simulation, object: number): void {
  const { edgeRules } = sim.program.roles[sim.catalogue.roleOf[object]];
  const needs = sim.program.edgeNeeds[object];
  const speed = speedOf(sim, object);
  for (let edge = TOP; edge <= RIGHT && takesPart(sim, object); edge++) {
    if (!(needs & (RULED << edge)) || !sticksOut(sim, object, edge)) continue;
    if (blockAround(sim, object)) {
      const headsIn = signOf(edge) * motionOf(sim, object, axisOf(edge)) > 0;

      if (!headsIn || !claimDeed(sim, object, edgeDeed(edge))) continue;
    }
    sim.side = edge;
    for (const rule of edgeRules) {
      if (applies(sim, rule, object, speed) && (!rule.onlyWraps || isWhollyOutside(sim, object, edge)))
        runRule(sim, rule, object);
    }
  }
}

/** The end of step 5: each edge rule's `stick` acts once more, so that nothing is drawn past its edge. */
export function confine(sim: Simulation): void {
  for (const object of sim.program.confined) {
    if (!takesPart(sim, object)) continue;
    const speed = speedOf(sim, object);
    for (let edge = TOP; edge <= RIGHT; edge++) {
      if (!sticksOut(sim, object, edge)) continue;
      sim.side = edge;
      for (const rule of sim.program.roles[sim.catalogue.roleOf[object]].edgeRules) {
        if (rule.stick && applies(sim, rule, object, speed)) runRule(sim, rule, object, rule.stick);
      }
    }
  }
}
