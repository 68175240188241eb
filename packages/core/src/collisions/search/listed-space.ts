import { isMoving } from "../../objects/body.js";
import type { Simulation } from "../../simulation.js";
import { arePartners } from "../partners.js";
import type { Kinds } from "./kinds.js";
import type { Space } from "./search.js";

const NOBODY = new Int32Array(0);

/** With few possible pairs, testing them all is faster than keeping track of which are near. */
class ListedSpace implements Space {
  readonly pairs: Int32Array;
  readonly pairCount: number;
  found: Int32Array = NOBODY;
  readonly #neighbours: readonly Int32Array[];

  constructor(pairs: readonly number[], neighbours: readonly Int32Array[]) {
    this.pairs = Int32Array.from(pairs);
    this.pairCount = pairs.length / 3;
    this.#neighbours = neighbours;
  }

  stir(): void {}

  restore(): void {}

  prepare(): void {}

  near(object: number): number {
    this.found = this.#neighbours[object];
    return this.found.length;
  }
}

/** Lists every possible pair once, if there are few for the number of objects that move. */
export function listPairs(sim: Simulation, { kindOf, members, neighbours }: Kinds): Space | undefined {
  const around = neighbours.map((mask) => members.filter((_, kind) => mask & (1 << kind)));
  let movers = 0;
  for (let object = 0; object < sim.count; object++) if (isMoving(sim, object)) movers++;
  const ends = members.reduce(
    (sum, { length }, kind) => sum + length * around[kind].reduce((all, others) => all + others.length, 0),
    0,
  );
  if (ends / 2 > 2 * movers + 64) return undefined;

  const pairs: number[] = [];
  const lists = Array.from(kindOf, (kind, object) => {
    const others = around[kind].flat().filter((other) => other !== object);
    for (const other of others) if (object < other && arePartners(sim, object, other)) pairs.push(object, other, 0);
    return others.length === 0 ? NOBODY : Int32Array.from(others);
  });
  return new ListedSpace(pairs, lists);
}
