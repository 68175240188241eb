import { Lane } from "../src/lanes/lane.js";
import type { Helper, Report, Setup } from "../src/lanes/messages.js";
import { createRandom } from "../src/playing/random.js";

/**
 * Stands for a thread that keeps an uneven pace. It often has nothing to report: the search reads on until then, and
 * would otherwise wait for every attempt that is made ahead of time.
 */
export function helperOf(setup: Setup, pace: number, alter = (report: Report) => report): Helper {
  const lane = new Lane(structuredClone(setup));
  const random = createRandom(pace);
  return {
    send: (order) => lane.take(structuredClone(order)),
    receive: () =>
      lane.isBusy && random() < 0.5 ? alter(structuredClone(lane.advance(Math.ceil(random() * pace)))) : undefined,
  };
}
