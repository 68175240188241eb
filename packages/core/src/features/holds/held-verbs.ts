import { type CommandValues, cosDegrees, sinDegrees } from "@tagcade/model";
import { axisOf, sideToward, signOf } from "../../bodies/sides.js";
import { doNothing, type Run, type VerbContext, type Verbs, withAmount } from "../../commands/verb.js";
import type { Objects } from "../../objects/objects.js";
import type { HoldList } from "./hold-list.js";

/** Commands that move an object for as long as its action is held. */
export function heldVerbs(
  { names, state, variables, bodies, headings, forces }: Objects,
  holds: HoldList,
): Verbs<"move" | "accelerate" | "thrust" | "turn"> {
  function holdPush(
    { amount, burn }: CommandValues["thrust"],
    context: VerbContext,
    push: (self: number, amount: number) => void,
  ): Run {
    const { slots } = state;
    const fuel = burn === undefined ? -1 : names.variableOf(context.sample, burn);
    const run = withAmount(context, amount, (self, force) => {
      if (fuel >= 0) {
        if (slots[variables.places[self] + fuel] <= 0) return;
        slots[variables.places[self] + fuel] -= 1;
      }
      push(self, force);
    });
    context.held?.pushes.push(run);
    return doNothing;
  }

  return {
    move({ direction, amount }, context) {
      const side = sideToward(direction);
      if (context.place !== "action") {
        return withAmount(context, amount, (self, distance) => {
          bodies.shift(self, axisOf(side), signOf(side) * distance);
          bodies.notePlaced?.(self);
          headings.face(self, side);
        });
      }
      const speed = context.compile(amount);
      context.held?.moves[axisOf(side)].push((self) => signOf(side) * speed(self));
      context.held?.ways.push(side);
      return (self) => {
        holds.applyMoves(self, axisOf(side));
        headings.face(self, side);
      };
    },

    accelerate(value, context) {
      const side = sideToward(value.direction);
      return holdPush(value, context, (_, force) => {
        forces.push[axisOf(side)] += signOf(side) * force;
      });
    },

    thrust: (value, context) =>
      holdPush(value, context, (self, force) => {
        forces.push[0] += force * sinDegrees(headings.headingOf(self));
        forces.push[1] -= force * cosDegrees(headings.headingOf(self));
      }),

    turn({ direction, amount }, context) {
      const sign = signOf(sideToward(direction));
      context.held?.turns.push(
        withAmount(context, amount, (self, degrees) =>
          headings.setHeading(self, headings.headingOf(self) + sign * degrees),
        ),
      );
      return doNothing;
    },
  };
}
