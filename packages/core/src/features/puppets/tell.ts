import type { Message, Tell } from "@tagcade/model";
import { doNothing, type Run, type VerbContext } from "../../commands/verb.js";
import type { Value } from "../../definition/compile-expression.js";
import { type Names, splitsOf } from "../../definition/names.js";
import { damaged } from "../../errors/errors.js";
import type { Addressed } from "../../events/game-event.js";
import { clipNamed, type Skeleton } from "../../pose/skeleton.js";
import { CLIP_MESSAGES, clipIn } from "../../rig/clip-messages.js";
import { clampTold, type Puppet } from "./puppet.js";

/** Makes the message that `self` sends to one puppet, or nothing if a value is not finite. */
type Compose = (self: number, puppet: Puppet) => Message | undefined;

function compileMessage(value: Tell, { compile }: VerbContext): Compose {
  if (value.message === "perform") return () => ({ type: "perform", action: value.action });
  const withValues =
    (values: Value[], compose: (numbers: number[], puppet: Puppet) => Message): Compose =>
    (self, puppet) => {
      const told = values.map((each) => clampTold(each(self)));
      return told.some(Number.isNaN) ? undefined : compose(told, puppet);
    };
  const whole = (frames: number): number => Math.max(0, Math.round(frames));
  if (value.message === "turn") return withValues([compile(value.by)], ([by]) => ({ type: "turn", by }));
  if (value.message === "pose") {
    return withValues([value.angles, value.frames].map(compile), ([angles, frames]) => ({
      type: "pose",
      angles,
      frames: whole(frames),
    }));
  }
  if (value.message === "stop")
    return withValues([compile(value.frames)], ([frames]) => ({
      type: "stop",
      clip: value.clip,
      frames: whole(frames),
    }));
  if (value.message === "play") {
    return withValues([value.frames, value.speed].map(compile), ([frames, speed]) => ({
      type: "play",
      clip: value.clip,
      frames: whole(frames),
      speed: Math.max(0, speed),
      ...(value.end && { end: value.end }),
    }));
  }
  return withValues([value.target.x, value.target.y, value.frames].map(compile), ([x, y, frames], puppet) => ({
    type: "reach",
    target: puppet.inward(x, y),
    frames: whole(frames),
  }));
}

/** The empty path is the root's. */
const find = ({ paths }: Skeleton, path: string): number[] => (path === "" ? [0] : paths.find(path));

/** A puppet that is known only as the game plays may lack the part, or the clip. It is then told nothing. */
function partsTold(skeleton: Skeleton, tell: Tell): number[] {
  if (tell.message !== "play" && tell.message !== "stop") return skeleton.paths.find(tell.to);
  return find(skeleton, tell.to).filter((part) => clipNamed(skeleton, part, tell.clip) !== undefined);
}

/** Sends a message to a part of each selected puppet. */
export function compileTell(byObject: ReadonlyMap<number, Puppet>, value: Tell, context: VerbContext): Run {
  const select = context.select(value.object);
  const compose = compileMessage(value, context);
  const addresses = new Map<Skeleton, number[]>();
  const run: Run = (self) => {
    for (const { start, end } of select(self))
      for (let object = start; object < end; object++) {
        const puppet = byObject.get(object);
        if (!puppet) continue;
        const { skeleton } = puppet.rig.pose;
        const found = addresses.get(skeleton) ?? partsTold(skeleton, value);
        addresses.set(skeleton, found);
        if (found.length > 1) throw damaged("definition", skeleton.paths.explain(value.to));
        const message = found.length === 1 && compose(self, puppet);
        if (message) puppet.change((rig) => rig.send(found[0], message));
      }
  };
  if (!context.held || value.message !== "turn") return run;
  context.held.turns.push(run);
  return doNothing;
}

/**
 * The same from a program, where `to` is a name that selects objects, a dot, and a path, or that name alone for the puppets
 * themselves. A wrong one is a `RangeError`.
 */
export function sendByName(byObject: ReadonlyMap<number, Puppet>, names: Names, message: Addressed): void {
  let reason = `"${message.to}" does not start with the name of a puppet and a dot`;
  const isOfClip = CLIP_MESSAGES.includes(message.type);
  if (isOfClip) reason = `"${message.to}" does not start with the name of a puppet`;
  for (const [owner, path] of [...(isOfClip ? [[message.to, ""]] : []), ...splitsOf(message.to)]) {
    const { start = 0, end = 0 } = names.spans.get(owner) ?? {};
    const addressed = [...byObject.values()].flatMap((puppet) => {
      if (puppet.object < start || puppet.object >= end) return [];
      const { skeleton } = puppet.rig.pose;
      const found = isOfClip ? find(skeleton, path) : skeleton.paths.find(path);
      if (found.length !== 1) reason = skeleton.paths.explain(path);
      // Every puppet must have the clip before any is told.
      else if (isOfClip && skeleton.parts[found[0]].kind === "puppet") clipIn(skeleton, found[0], message);
      return found.length === 1 ? [{ puppet, part: found[0] }] : [];
    });
    for (const { puppet, part } of addressed) puppet.change((rig) => rig.send(part, inUnitsOf(puppet, message)));
    if (addressed.length > 0) return;
  }
  throw new RangeError(reason);
}

/** A `reach` is given in the game's pixels. A target that is no place is left for the joint to refuse. */
function inUnitsOf(puppet: Puppet, message: Message): Message {
  const target: unknown = "target" in message && message.type === "reach" && message.target;
  if (!Array.isArray(target) || target.length !== 2 || !target.every(Number.isFinite)) return message;
  return { ...message, target: puppet.inward(target[0], target[1]) };
}
