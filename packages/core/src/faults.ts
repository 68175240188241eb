import type { Source } from "@tagcade/model";
import { PlayError } from "./errors.js";
import type { GameEvent, PlayLimits } from "./game/game.js";
import type { Simulation } from "./simulation.js";
import { FRAME } from "./state/fields.js";

const LIMITED: Readonly<Record<keyof PlayLimits, string>> = {
  touches: "touches",
  nearbyPairs: "nearby pairs",
  pairTests: "pair tests",
};

/** Tells each listener. A hot path first checks that there is one, so as not to make the event. */
export function emit(sim: Simulation, event: GameEvent): void {
  for (const listener of sim.listeners) {
    try {
      listener(event);
    } catch (error) {
      sim.thrown.push(error);
    }
  }
}

/** Throws the first thing that a listener has thrown, if one has. */
export function throwHeld({ thrown }: Simulation): void {
  if (thrown.length > 0) throw thrown.splice(0)[0];
}

/** Notes a fault that the game plays on through, once for each place. */
export function warn(sim: Simulation, code: string, message: string, { file, line, column }: Source): void {
  const place = `${line} ${column} ${file}`;
  if (sim.reported.has(place)) return;
  sim.reported.add(place);
  sim.faults.push({ severity: "warning", code, message, file, line, column });
}

/** Notes that what stands at `source` was skipped. */
export function warnNotFinite(sim: Simulation, source: Source): void {
  const cause = "a division by zero, a root of a negative number or an overflow";
  warn(
    sim,
    "not-finite",
    `in frame ${sim.header[FRAME]} this gave no finite number, and was skipped: look for ${cause}`,
    source,
  );
}

/** Sends the faults noted so far to the listeners. */
export function reportFaults(sim: Simulation): void {
  for (const diagnostic of sim.faults.splice(0)) emit(sim, { type: "fault", frame: sim.header[FRAME], diagnostic });
}

/** The error that stops a game at one of its limits. */
export function limitError(sim: Simulation, limit: keyof PlayLimits, object: number): PlayError {
  const { name, source } = sim.definition.objects[object];
  const most = String(sim.limits[limit]).replace(/\B(?=(\d{3})+$)/g, ",");
  const fix = "spread such objects out, slow them down, or give them rules that select fewer others";
  const message = `frame ${sim.header[FRAME]} passed the limit of ${most} ${LIMITED[limit]}, at "${name}": ${fix}`;
  return new PlayError({ severity: "error", code: "frame-limit", message, ...source });
}

/** What sweeping a pair of shapes costs. The unit is the time that it takes to compare two boxes. */
export const SWEEP_COST = 4;

/** About a second's work. */
const MOST_WORK = 1e8;

/** Counts toward the limit on pair tests: some tests, and what they and the work around them cost. */
export function spendTests(sim: Simulation, tests: number, cost: number, object: number): void {
  const most = sim.limits.pairTests;
  sim.tests += tests;
  sim.work += cost;
  if (sim.tests > most || (sim.work > MOST_WORK && sim.work > most)) throw limitError(sim, "pairTests", object);
}
