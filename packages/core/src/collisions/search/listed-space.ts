import { isMoving } from "../../objects/body.js";
import type { Simulation } from "../../simulation.js";
import { CALMEST } from "../calm.js";
import { arePartners } from "../partners.js";
import type { Kinds } from "./kinds.js";
import type { PairList } from "./pair-list.js";
import type { Space } from "./search.js";

const NOBODY = new Int32Array(0);

/** With few possible pairs, keeping them all is faster than keeping track of which are near. */
export class ListedSpace implements Space {
  found: Int32Array = NOBODY;
  readonly #neighbours: readonly Int32Array[];

  constructor(sim: Simulation, { kindOf, members, neighbours }: Kinds, pairs: PairList) {
    const around = neighbours.map((mask) => members.filter((_, kind) => mask & (1 << kind)).flat());
    this.#neighbours = Array.from(kindOf, (kind, object) => {
      const others = around[kind].filter((other) => other !== object);
      for (const other of others) if (object < other && arePartners(sim, object, other)) pairs.add(object, other);
      return others.length === 0 ? NOBODY : Int32Array.from(others);
    });
  }

  stir(): void {}

  restore(): void {}

  prepare(): void {}

  framesCovered(): number {
    return CALMEST;
  }

  near(object: number): number {
    this.found = this.#neighbours[object];
    return this.found.length;
  }
}

/** Whether the possible pairs are few, for the number of objects that move. */
export function hasFewPairs(sim: Simulation, { members, neighbours }: Kinds): boolean {
  let movers = 0;
  for (let object = 0; object < sim.count; object++) if (isMoving(sim, object)) movers++;
  let ends = 0;
  members.forEach(({ length }, kind) => {
    for (const [other, objects] of members.entries())
      if (neighbours[kind] & (1 << other)) ends += length * objects.length;
  });
  return ends / 2 <= 2 * movers + 64;
}
