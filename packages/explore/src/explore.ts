import type { GameDefinition } from "@tagcade/core";
import type { Exploration, ExploreOptions, Progress } from "./api/exploration.js";
import { Player } from "./playing/player.js";
import { search } from "./search/search.js";

// Browsers, workers and Node all have these.
declare const performance: { now(): number };
declare function setTimeout(callback: () => void): unknown;

/** Milliseconds between two looks at the clock, and between two turns of the host's event loop. */
const SLICE = 5;
const TURN = 100;

/**
 * Plays a game by itself, to find which states can be reached and which rules run.
 *
 * @example
 * const { states } = await explore(definition, { reach: "won", seconds: 10 });
 * const won = states.find(({ name }) => name === "won");
 * if (won?.reached) createGame(definition, { replay: won.replay });
 */
export async function explore(definition: GameDefinition, options: ExploreOptions = {}): Promise<Exploration> {
  const { reach, seed = 1, steps = Infinity, megabytes = 256, thorough = false, plugins, signal, onProgress } = options;
  const { seconds = options.steps === undefined ? 60 : Infinity } = options;
  for (const [name, value] of Object.entries({ seconds, steps, megabytes })) {
    if (!(value >= 0)) throw new RangeError(`"${name}" must be a number from 0, not ${value}.`);
  }
  const start = performance.now();
  const bytes = megabytes * 2 ** 20;
  const player = new Player(definition, { seed, plugins }, bytes / 2);
  const target = reach === undefined ? undefined : definition.states.findIndex(({ name }) => name === reach);
  if (target === -1) throw new RangeError(`There is no state "${reach}".`);

  const work = search(player, { target, thorough, bytes: bytes / 2 });
  const elapsed = (): number => performance.now() - start;
  const progress = (): Progress => ({ steps: player.steps, seconds: elapsed() / 1000, ...player.findings.report() });
  const end = (cause: Exploration["ended"]): Exploration => ({
    ...progress(),
    ended: player.findings.hasReached(target) ? "done" : cause,
  });

  // Where the work pauses has no bearing on what it does next, so the clock cannot change a result.
  for (let stride = 1, turn = -TURN; ; ) {
    if (elapsed() - turn >= TURN) {
      onProgress?.(progress());
      await new Promise<void>((resolve) => setTimeout(resolve));
      turn = elapsed();
    }
    const before = elapsed();
    if (signal?.aborted) return end("signal");
    if (player.steps >= steps) return end("steps");
    if (before >= seconds * 1000) return end("seconds");
    player.pauseAt = Math.min(steps, player.steps + stride);
    if (work.next().done) return end("done");
    stride = elapsed() - before < SLICE ? Math.min(2 * stride, 256) : Math.ceil(stride / 4);
  }
}
