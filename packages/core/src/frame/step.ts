import type { Sound } from "@tagcade/model";
import { confine, runEdgeRules } from "../collisions/edges.js";
import { move } from "../collisions/move.js";
import { endRides, findMounts } from "../collisions/riding.js";
import { emit } from "../faults.js";
import { forgetDeeds } from "../objects/block.js";
import { resumeHeldMoves } from "../objects/holds.js";
import { movePuppets } from "../objects/puppet.js";
import type { Simulation } from "../simulation.js";
import { FRAME } from "../state/fields.js";
import { animate } from "./animate.js";
import { applyForces } from "./forces.js";
import { endTaps, takeInput } from "./input.js";
import { makeLeaps } from "./leaps.js";
import { updateNumbers } from "./numbers.js";
import { topState } from "./stack.js";
import { steer } from "./steering.js";
import { runTimers } from "./timers.js";

export const SILENCE: readonly Sound[] = Object.freeze([]);

/** One frame, in the order that the format lays down. */
export function step(sim: Simulation): void {
  const { rides } = sim;
  sim.header[FRAME]++;
  sim.sounds = SILENCE;
  sim.tests = sim.work = 0;
  forgetDeeds(sim);

  resumeHeldMoves(sim);
  if (rides) findMounts(sim, rides);
  if (sim.queue.length > 0) takeInput(sim);
  animate(sim);
  runTimers(sim);
  if (sim.puppets.size > 0) movePuppets(sim);
  applyForces(sim);
  steer(sim);
  runEdgeRules(sim);
  makeLeaps(sim);
  if (rides) endRides(sim, rides, true);
  move(sim);
  confine(sim);
  runFirstCondition(sim);
  if (sim.tapped.length > 0) endTaps(sim);
  if (rides) endRides(sim, rides);
  updateNumbers(sim);
}

function runFirstCondition(sim: Simulation): void {
  for (const { holds, run, source } of sim.program.states[topState(sim)].conditions) {
    if (!holds()) continue;
    if (sim.listeners.length > 0) emit(sim, { type: "condition", frame: sim.header[FRAME], source });
    run(-1);
    return;
  }
}
