import { type CommandValues, cosDegrees, type Expression, sinDegrees } from "@tagcade/model";
import { blockAround, claimDeed, moveDeed } from "../../objects/block.js";
import { shift } from "../../objects/body.js";
import { face, headingOf, setHeading } from "../../objects/heading.js";
import { applyHeldMoves } from "../../objects/holds.js";
import { axisOf, sideToward, signOf } from "../../objects/sides.js";
import type { Run } from "../program.js";
import { type VerbContext, type Verbs, withAmount } from "../verb.js";

/** What a force does on the press itself. */
const nothing: Run = () => {};

function moveOnce({ direction, amount }: CommandValues["move"], context: VerbContext): Run {
  const { sim, place } = context;
  const side = sideToward(direction);
  return withAmount(context, amount, (self, distance) => {
    const block = place === "timer" ? undefined : blockAround(sim, self);
    if (block && !claimDeed(sim, self, moveDeed(side))) return;
    for (let piece = block?.start ?? self; piece < (block?.end ?? self + 1); piece++) {
      shift(sim, piece, axisOf(side), signOf(side) * distance);
      face(sim, piece, side);
    }
  });
}

function holdPush(
  context: VerbContext,
  amount: Expression,
  burn: string | undefined,
  push: (self: number, amount: number) => void,
): Run {
  const { slots, layout, catalogue } = context.sim;
  const fuel = burn === undefined ? -1 : catalogue.variableOf(context.sample, burn);
  const run = withAmount(context, amount, (self, force) => {
    if (fuel >= 0) {
      if (slots[layout.variables[self] + fuel] <= 0) return;
      slots[layout.variables[self] + fuel] -= 1;
    }
    push(self, force);
  });
  context.held?.pushes.push(run);
  return nothing;
}

/** Commands that move an object for as long as its action is held. */
export const heldVerbs: Verbs<"move" | "accelerate" | "thrust" | "turn"> = {
  move(value, context) {
    const { sim, place, held } = context;
    if (place !== "action") return moveOnce(value, context);
    const side = sideToward(value.direction);
    const speed = context.compile(value.amount);
    held?.moves[axisOf(side)].push((self) => signOf(side) * speed(self));
    held?.ways.push(side);
    return (self) => {
      applyHeldMoves(sim, self, axisOf(side));
      face(sim, self, side);
    };
  },

  accelerate({ direction, amount, burn }, context) {
    const side = sideToward(direction);
    return holdPush(context, amount, burn, (_, force) => {
      context.sim.push[axisOf(side)] += signOf(side) * force;
    });
  },

  thrust({ amount, burn }, context) {
    const { sim } = context;
    return holdPush(context, amount, burn, (self, force) => {
      sim.push[0] += force * sinDegrees(headingOf(sim, self));
      sim.push[1] -= force * cosDegrees(headingOf(sim, self));
    });
  },

  turn({ direction, amount }, context) {
    const { sim, held } = context;
    const sign = signOf(sideToward(direction));
    held?.turns.push(
      withAmount(context, amount, (self, degrees) => setHeading(sim, self, headingOf(sim, self) + sign * degrees)),
    );
    return nothing;
  },
};
