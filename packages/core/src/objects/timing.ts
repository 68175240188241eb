// When an animated look shows each of its frames. A tick is one frame of the game.

import type { GameDefinition, Image } from "@tagcade/model";
import { framesIn } from "../definition/uses.js";

/** How many ticks it takes to play once. */
export const ticksIn = (definition: GameDefinition, { frames, interval = 0 }: Image<number>): number =>
  (frames?.length ?? 1) * framesIn(definition, interval);

/** The number of the frame that it shows so many ticks after it began, before anything live is added. */
export function frameAfter(definition: GameDefinition, image: Image<number>, ticks: number): number {
  const { frames, interval, next } = image;
  if (!frames || interval === undefined) return frames?.[0] ?? 0;
  const place = Math.floor(ticks / framesIn(definition, interval));
  return frames[next === undefined ? place % frames.length : Math.min(place, frames.length - 1)] ?? 0;
}
