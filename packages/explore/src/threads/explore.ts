import { availableParallelism, totalmem } from "node:os";
import type { GameDefinition } from "@tagcade/core";
import type { Exploration, ExploreOptions } from "../api/exploration.js";
import { conduct, MEGABYTES } from "../lanes/conduct.js";
import { startThread, type Thread } from "./thread.js";

/** What to look for, when to give up, and how many threads to use. */
export interface ThreadedOptions extends ExploreOptions {
  /**
   * How many threads search, with the caller's. Each keeps up to `megabytes`. Unless given, it is one for each core, as far as half
   * of the machine's memory goes. A game with plug-ins uses one, since their code cannot be sent to another.
   */
  readonly threads?: number | undefined;
}

/** Megabytes that a thread takes before it keeps anything. */
const OVERHEAD = 64;

function threadsFor(megabytes: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;
  return Math.min(availableParallelism(), Math.floor(memory / 2 / (megabytes + OVERHEAD)));
}

/** The main entry's `explore`, on several threads. For the same seed and steps it gives the same result, however many there are. */
export async function explore(definition: GameDefinition, options: ThreadedOptions = {}): Promise<Exploration> {
  const { threads, megabytes = MEGABYTES, plugins } = options;
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1)) {
    throw new RangeError(`"threads" must be a whole number from 1, not ${threads}.`);
  }
  const count = plugins?.length ? 1 : (threads ?? threadsFor(megabytes));
  const started: Thread[] = [];
  try {
    return await conduct(definition, options, (setup, milliseconds) => {
      // A search that ends in a moment would be over before a thread was up.
      if (milliseconds < 250) return undefined;
      while (started.length + 1 < count) started.push(startThread(setup));
      return started;
    });
  } finally {
    await Promise.all(started.map((thread) => thread.stop()));
  }
}
