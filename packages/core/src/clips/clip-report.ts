import type { ClipEnd } from "@tagcade/model";
import type { Skeleton } from "../pose/skeleton.js";
import type { Layer } from "./layer.js";

/** A copy of one playing clip's live values. */
export interface ClipReport {
  readonly name: string;
  /** The path of the puppet that plays it, or of the nearest part above with a name. In a game it starts with `object`. */
  readonly puppet: string;
  /** Set in a game. */
  readonly object?: string;
  /** How far into the clip it is, from 0 to `duration`. A loop starts again at 0. */
  readonly seconds: number;
  /** The clip's length in seconds, at a speed of 1. */
  readonly duration: number;
  /** How far it pulls its joints, from 0 to 1. */
  readonly weight: number;
  readonly speed: number;
  readonly end: ClipEnd;
  /** Set while its weight is rising or falling. */
  readonly fading?: "in" | "out";
}

export function reportClip({ clips, paths }: Skeleton, layer: Layer): ClipReport {
  const { reel, weight, speed, end } = layer;
  const fading = layer.fadeFrames > 0 ? "out" : layer.age < layer.frames && "in";
  return {
    name: clips[layer.clip].name,
    puppet: paths.of(layer.puppet),
    seconds: Math.min(layer.time, reel.seconds),
    duration: reel.seconds,
    weight,
    speed,
    end,
    ...(fading && { fading }),
  };
}
