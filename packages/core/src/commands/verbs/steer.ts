import type { Steer } from "@tagcade/model";
import { AWAY, TOWARD } from "../../frame/steering.js";
import { FARTHEST } from "../../objects/body.js";
import { sideToward } from "../../objects/sides.js";
import { STEER_PACE, STEER_TARGET, STEER_WAY } from "../../state/fields.js";
import type { Run } from "../program.js";
import { compileSelector } from "../selector.js";
import { type VerbContext, withAmount } from "../verb.js";

/** Only remembers the wish, for `frame/steering.ts`. */
export function steer({ direction, toward, away, amount }: Steer, context: VerbContext): Run {
  const { slots, layout } = context.sim;
  const way = direction === undefined ? (toward === undefined ? AWAY : TOWARD) : sideToward(direction) + 1;
  const select = compileSelector(context.sim, toward ?? away);
  return withAmount(context, amount, (self, pace) => {
    slots[layout.steer[self] + STEER_WAY] = way;
    slots[layout.steer[self] + STEER_PACE] = Math.max(0, Math.min(FARTHEST, pace));
    slots[layout.steer[self] + STEER_TARGET] = select(self).start;
  });
}
