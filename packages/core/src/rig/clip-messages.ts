import type { Message } from "@tagcade/model";
import type { Mixer } from "../clips/mixer.js";
import { ENDS } from "../clips/playing.js";
import { clipNamed, clipsOf, type Skeleton } from "../pose/skeleton.js";
import { type Data, framesIn, isBounded, refuse } from "./joint-messages.js";

export const CLIP_MESSAGES: readonly string[] = ["play", "stop"];

/** The index of the clip that a message names, or a `RangeError` that lists the puppet's. */
export function clipIn(skeleton: Skeleton, puppet: number, { type, clip: name }: Data): number {
  const clip = clipNamed(skeleton, puppet, name);
  if (clip !== undefined) return clip;
  const path = skeleton.paths.of(puppet);
  const names = clipsOf(skeleton, puppet).map((index) => skeleton.clips[index].name);
  const owner = path ? `"${path}"` : "the puppet";
  const known = names.join(", ") || "none";
  throw new RangeError(
    typeof name === "string"
      ? `${owner} has no clip "${name}"; it has ${known}`
      : `a ${type} message needs a "clip", the name of one; ${owner} has ${known}`,
  );
}

/** Carries out a `play` or a `stop`. Data of the wrong form is a `RangeError`, and changes nothing. */
export function tellPuppet(skeleton: Skeleton, mixer: Mixer | undefined, puppet: number, message: Message): void {
  const data: Data = message;
  const clip = clipIn(skeleton, puppet, data);
  const frames = framesIn(data);
  if (message.type === "stop") {
    mixer?.stop(puppet, clip, frames);
    return;
  }
  const { speed = 1 } = data;
  const end = ENDS.find((known) => known === data.end);
  if (!isBounded(speed) || speed < 0) refuse(data, "speed", "a number from 0");
  if (end !== data.end)
    throw new RangeError(`"end" of a play message must be loop, hold or stop, and it is ${JSON.stringify(data.end)}`);
  mixer?.play(puppet, clip, { frames, speed: speed + 0, end });
}
