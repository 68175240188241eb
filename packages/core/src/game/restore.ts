import { wakeRestless } from "../collisions/look-ahead.js";
import { emit } from "../faults.js";
import { SILENCE } from "../frame/step.js";
import { startGame } from "../setup/start-game.js";
import type { Simulation } from "../simulation.js";
import { FRAME, HEADER, SEED } from "../state/fields.js";
import { copyState, type Moment } from "../storage/snapshot.js";

/** Replaces a simulation's state, even one that a limit stopped in mid-frame, and brings its caches into line. */
export function restoreState(sim: Simulation, state: Moment): void {
  const from = sim.header[FRAME];
  if (sim.phase === "edges") while (sim.edgeQueue.take() >= 0);
  sim.phase = "other";
  sim.now = 0;
  sim.other = sim.key = -1;
  sim.tapped.length = 0;
  sim.rides?.clear();
  sim.sounds = SILENCE;
  // Sprites of random size are drawn once a game, from the seed, and are not in the state.
  const seed = state.numbers[state.numbers.length - HEADER + SEED];
  if (seed !== sim.header[SEED]) startGame(sim, seed);
  copyState(state, sim);
  if (sim.puppets.size > 0) for (const { pose } of sim.puppets.values()) pose.version++;
  wakeRestless(sim);
  sim.search.restore();
  sim.view.touchAll();
  if (sim.listeners.length > 0) emit(sim, { type: "restore", frame: sim.header[FRAME], from, sets: state.sets });
}
