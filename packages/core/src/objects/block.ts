// The pieces of a lockstep block, and what a block may do only once a frame.

import type { Span } from "@tagcade/model";
import type { Simulation } from "../simulation.js";

/** The deed of running an edge's rules. */
export const edgeDeed = (side: number): number => 1 << side;

/** The deed of a `<move>` one way. */
export const moveDeed = (side: number): number => 16 << side;

/** The pieces of an object's block, if it is in one. */
export function blockAround(sim: Simulation, object: number): Span | undefined {
  const block = sim.catalogue.blockOf[object];
  return block < 0 ? undefined : sim.catalogue.blocks[block];
}

/** True the first time in a frame that this piece's block asks to do a deed. */
export function claimDeed(sim: Simulation, piece: number, deed: number): boolean {
  const block = sim.catalogue.blockOf[piece];
  if (sim.blockDeeds[block] & deed) return false;
  sim.blockDeeds[block] |= deed;
  sim.busyBlocks.add(block);
  return true;
}

export function forgetDeeds({ blockDeeds, busyBlocks }: Simulation): void {
  for (let at = 0; at < busyBlocks.length; at++) blockDeeds[busyBlocks.items[at]] = 0;
  busyBlocks.clear();
}
