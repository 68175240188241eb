import type { GameDefinition } from "@tagcade/core";
import { checkStates } from "../api/check-states.js";
import type { Exploration, ExploreOptions, Progress } from "../api/exploration.js";
import { Player } from "../playing/player.js";
import { Crew } from "./crew.js";
import { Lane } from "./lane.js";
import type { Helper, Setup } from "./messages.js";
import { salvage, search } from "./search.js";

// Browsers, workers and Node all have these.
declare const performance: { now(): number };
declare function setTimeout(callback: () => void): unknown;

/** Milliseconds between two looks at the clock, and between two turns of the host's event loop. */
const SLICE = 5;
const TURN = 100;

const rest = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export const MEGABYTES = 256;

/** Is asked again and again, with the time that the search has taken, until it gives a list. */
export type Hire = (setup: Setup, milliseconds: number) => readonly Helper[] | undefined;

/** Runs a search in slices, between which it minds the clock, the signal and the helpers. */
export async function conduct(definition: GameDefinition, options: ExploreOptions, hire: Hire): Promise<Exploration> {
  const {
    reach,
    seed = 1,
    steps = Infinity,
    megabytes = MEGABYTES,
    thorough = false,
    plugins,
    signal,
    onProgress,
  } = options;
  const { seconds = options.steps === undefined ? 60 : Infinity } = options;
  for (const [name, value] of Object.entries({ seconds, steps, megabytes })) {
    if (!(value >= 0)) throw new RangeError(`"${name}" must be a number from 0, not ${value}.`);
  }
  const start = performance.now();
  const bytes = (megabytes * 2 ** 20) / 2;
  // A copy, since lanes are made later on. The player comes first, to refuse a damaged definition.
  const avoid = Array.isArray(options.avoid) ? [...options.avoid] : [];
  const player = new Player(definition, { seed, plugins }, bytes, avoid);
  checkStates(definition, options);
  const target = reach === undefined ? undefined : definition.states.findIndex(({ name }) => name === reach);

  const setup: Setup = { definition, seed, target, avoid, bytes };
  const crew = new Crew(() => new Lane(setup, plugins));
  let helpers: readonly Helper[] | undefined;
  const work = search(player, crew, { ...setup, thorough, steps });
  const elapsed = (): number => performance.now() - start;
  const progress = (): Progress => ({ steps: player.steps, seconds: elapsed() / 1000, ...player.findings.report() });
  const end = (cause: Exploration["ended"]): Exploration => {
    if (cause === "seconds" || cause === "signal") salvage(player, crew, steps);
    return { ...progress(), ended: player.findings.hasReached(target) ? "done" : cause };
  };

  // Where the work pauses has no bearing on what it does next, so the clock cannot change a result.
  for (let stride = 1, turn = -TURN; ; ) {
    if (elapsed() - turn >= TURN) {
      onProgress?.(progress());
      await rest();
      turn = elapsed();
    } else if (crew.isWaiting) await rest();
    crew.isWaiting = false;
    const before = elapsed();
    if (signal?.aborted) return end("signal");
    if (player.steps >= steps) return end("steps");
    if (before >= seconds * 1000) return end("seconds");
    if (!helpers) {
      helpers = hire(setup, before);
      if (helpers) crew.add(helpers);
    }
    crew.listen();
    player.pauseAt = Math.min(steps, player.steps + stride);
    if (work.next().done) return end("done");
    stride = elapsed() - before < SLICE ? Math.min(2 * stride, 256) : Math.ceil(stride / 4);
  }
}
