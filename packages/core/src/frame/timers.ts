// A timer's slot holds the frames that it has left: 0 before a round has begun, and -1 once it is spent.

import type { CompiledTimer } from "../commands/program.js";
import { isActive } from "../objects/body.js";
import type { Simulation } from "../simulation.js";
import { topState } from "./stack.js";

/** How many frames a time lasts. NaN stays NaN. */
export function framesIn(sim: Simulation, seconds: number): number {
  return Math.min(Number.MAX_SAFE_INTEGER, Math.max(1, Math.round(seconds * sim.definition.window.framerate)));
}

/** The second half of step 2. A timer that changes the top state stops those that are then no longer running. */
export function runTimers(sim: Simulation): void {
  const { program, layout } = sim;
  for (const object of program.timed) {
    const { timers } = program.roles[sim.catalogue.roleOf[object]];
    for (let index = 0; index < timers.length && isActive(sim, object); index++) {
      count(sim, timers[index], layout.timers[object] + index, object);
    }
  }
  const state = topState(sim);
  const { timers } = program.states[state];
  for (let index = 0; index < timers.length && topState(sim) === state; index++) {
    count(sim, timers[index], layout.stateTimers[state] + index, -1);
  }
}

function count(sim: Simulation, timer: CompiledTimer, at: number, self: number): void {
  const left = sim.slots[at] || framesIn(sim, timer.seconds(self));
  if (left > 1) sim.slots[at] = left - 1;
  else if (left === 1) {
    sim.slots[at] = timer.repeats ? 0 : -1;
    timer.run(self);
  }
}
