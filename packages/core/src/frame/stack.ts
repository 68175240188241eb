// The stack of states, and the reset of a whole game.

import { changeFlags } from "../objects/body.js";
import { dropHolds } from "../objects/holds.js";
import { handOverHolds } from "../objects/pause-holds.js";
import { resetObjects } from "../objects/reset.js";
import type { Simulation } from "../simulation.js";
import { SHOWN } from "../state/fields.js";

/** Past this many stacked states, the oldest above the floor is dropped. */
const DEEPEST = 1000;

export const topState = ({ stack }: Simulation): number => stack[stack.length - 1];

/** Shows the objects of the top state, in place of those of the state that was on top. */
export function showTopState(sim: Simulation, before: number): void {
  for (const { start, end } of sim.shows[before]) {
    for (let object = start; object < end; object++) changeFlags(sim, object, 0, SHOWN);
  }
  for (const { start, end } of sim.shows[topState(sim)]) {
    for (let object = start; object < end; object++) changeFlags(sim, object, SHOWN, 0);
  }
}

function changeStack(sim: Simulation, change: (stack: number[]) => void): void {
  const before = topState(sim);
  const depth = sim.stack.length;
  change(sim.stack);
  showTopState(sim, before);
  handOverHolds(sim, depth);
}

export function pushState(sim: Simulation, state: number): void {
  changeStack(sim, (stack) => {
    if (stack.push(state) > DEEPEST) stack.splice(1, 1);
  });
}

export function popState(sim: Simulation): void {
  if (sim.stack.length > 1) changeStack(sim, (stack) => stack.pop());
}

export function resetGame(sim: Simulation): void {
  const { slots, layout, definition } = sim;
  changeStack(sim, (stack) => {
    stack.length = 1;
    slots.copyWithin(layout.globals, layout.globalStarts, layout.globalStarts + definition.variables.length);
    layout.stateTimers.forEach((at, state) => {
      slots.fill(0, at, at + definition.states[state].timers.length);
    });
    const all = { start: 0, end: sim.count };
    dropHolds(sim, all);
    resetObjects(sim, all);
  });
}
