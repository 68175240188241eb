import type { Trail } from "../playing/trail.js";

interface Queue {
  readonly tier: number;
  readonly stage: number;
  /** The next is last. */
  front: Trail[];
  back: Trail[];
}

/** Positions to go on from: the lowest tier first, then the furthest stage, and then in the order found. */
export class Frontier {
  size = 0;
  readonly #queues: Queue[] = [];

  add(trail: Trail, tier: number, stage: number): void {
    this.size++;
    if (this.#queues.find((each) => each.tier === tier && each.stage === stage)?.back.push(trail)) return;
    this.#queues.push({ tier, stage, front: [trail], back: [] });
    this.#queues.sort((a, b) => a.tier - b.tier || b.stage - a.stage);
  }

  take(): { readonly trail: Trail; readonly tier: number } | undefined {
    for (const queue of this.#queues) {
      if (queue.front.length === 0) [queue.front, queue.back] = [queue.back.reverse(), queue.front];
      const trail = queue.front.pop();
      if (!trail) continue;
      this.size--;
      return { trail, tier: queue.tier };
    }
    return undefined;
  }
}
