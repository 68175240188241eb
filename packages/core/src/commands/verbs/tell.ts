import { cosDegrees, type Message, sinDegrees, type Tell } from "@tagcade/model";
import { FormatError } from "../../errors.js";
import { FARTHEST, positionOf } from "../../objects/body.js";
import { changePuppet, projectionOf } from "../../objects/puppet.js";
import type { Skeleton } from "../../rig/skeleton.js";
import type { Run, Value } from "../program.js";
import { compileSelector } from "../selector.js";
import type { VerbContext } from "../verb.js";

/** Makes the message that `self` sends to one puppet, or nothing if a value is not finite. */
type Compose = (self: number, object: number) => Message | undefined;

const clamp = (value: number): number => Math.max(-FARTHEST, Math.min(FARTHEST, value));

function compileMessage(value: Tell, { sim, compile }: VerbContext): Compose {
  if (value.message === "perform") return () => ({ type: "perform", action: value.action });
  const withValues =
    (values: Value[], compose: (numbers: number[], object: number) => Message): Compose =>
    (self, object) => {
      const numbers = values.map((each) => clamp(each(self)));
      return numbers.some(Number.isNaN) ? undefined : compose(numbers, object);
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
  return withValues([value.target.x, value.target.y, value.frames].map(compile), ([x, y, frames], object) => {
    const { scale, angle } = projectionOf(sim, object, 0, 0);
    const [dx, dy] = [x - positionOf(sim, object, 0), y - positionOf(sim, object, 1)];
    const [sin, cos] = [sinDegrees(angle), cosDegrees(angle)];
    const target = [dx * cos + dy * sin, dy * cos - dx * sin].map((half) => clamp(half / scale) || 0);
    return { type: "reach", target, frames: whole(frames) };
  });
}

/** Sends a message to a part of each selected puppet. */
export function tell(value: Tell, context: VerbContext): Run {
  const { sim, held } = context;
  const select = compileSelector(sim, value.object);
  const compose = compileMessage(value, context);
  const addresses = new Map<Skeleton, number[]>();
  const run: Run = (self) => {
    const { start, end } = select(self);
    for (let object = start; object < end; object++) {
      const rig = sim.puppets.get(object);
      if (!rig) continue;
      const { skeleton } = rig.pose;
      const found = addresses.get(skeleton) ?? skeleton.paths.find(value.to);
      addresses.set(skeleton, found);
      if (found.length > 1) throw new FormatError(`The definition is damaged: ${skeleton.paths.explain(value.to)}.`);
      const message = found.length === 1 && compose(self, object);
      if (message) changePuppet(sim, object, rig, () => rig.send(found[0], message));
    }
  };
  if (!held || value.message !== "turn") return run;
  held.turns.push(run);
  return () => {};
}
