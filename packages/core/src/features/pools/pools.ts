import { type CommandValues, cosDegrees, sinDegrees } from "@tagcade/model";
import { axisOf, signOf } from "../../bodies/sides.js";
import { type Run, type VerbContext, withAmount } from "../../commands/verb.js";
import type { Feature } from "../../frame/feature.js";

/** The heading that leaves through each side. */
const HEADINGS = [0, 180, 270, 90];

/** Commands that bring objects into play. */
export const pools: Feature<"fire" | "release" | "reveal"> = {
  name: "pools",
  verbs: ["fire", "release", "reveal"],

  start({ definition, bodies, headings, resets }) {
    /** Hands the first selected objects that are out of play to `take`. One that it refuses is not counted. */
    function fromPool(
      { object: name, amount }: CommandValues["reveal"],
      context: VerbContext,
      take: (object: number, self: number) => boolean,
    ): Run {
      const select = context.select(name);
      return withAmount(context, amount, (self, wanted) => {
        let left = wanted;
        for (const { start, end } of select(self))
          for (let object = start; object < end && left >= 1; object++) {
            if (!bodies.isInPlay(object) && !definition.objects[object].isPlaceholder && take(object, self)) left--;
          }
      });
    }

    function launch(object: number, isEnabled: boolean): void {
      resets.bringIntoPlay(object, isEnabled);
      resets.restoreVelocity(object);
      bodies.notePlaced?.(object);
    }

    function centreOn(object: number, host: number, x: number, y: number): void {
      const left = bodies.middleOf(host, 0) + x - bodies.sizeOf(object, 0) / 2;
      bodies.place(object, left, bodies.middleOf(host, 1) + y - bodies.sizeOf(object, 1) / 2);
    }

    function aim(shot: number, shooter: number): void {
      const speed = bodies.speedOf(shot);
      if (headings.hasHeading(shooter)) {
        const heading = headings.headingOf(shooter);
        const [x, y] = [sinDegrees(heading), -cosDegrees(heading)];
        const ahead = Math.max(bodies.sizeOf(shooter, 0), bodies.sizeOf(shooter, 1)) / 2;
        centreOn(shot, shooter, x * ahead, y * ahead);
        bodies.setVelocity(shot, x * speed, y * speed);
        headings.setHeading(shot, heading);
        return;
      }
      centreOn(shot, shooter, 0, 0);
      const side = headings.facingOf(shooter);
      if (side < 0) {
        bodies.placeOn(shot, 1, bodies.positionOf(shooter, 1));
        return;
      }
      const axis = axisOf(side);
      const offset = signOf(side) < 0 ? -bodies.sizeOf(shot, axis) : bodies.sizeOf(shooter, axis);
      bodies.placeOn(shot, axis, bodies.positionOf(shooter, axis) + offset);
      bodies.setVelocityOn(shot, axis, signOf(side) * speed);
      bodies.setVelocityOn(shot, 1 - axis, 0);
      headings.setHeading(shot, HEADINGS[side]);
    }

    return {
      verbs: {
        fire: ({ object }, context) =>
          fromPool({ object, amount: 1 }, context, (shot, self) => {
            launch(shot, true);
            aim(shot, self);
            return true;
          }),

        release: (value, context) =>
          fromPool(value, context, (object, self) => {
            if (object === self) return false;
            launch(object, true);
            centreOn(object, self, 0, 0);
            return true;
          }),

        reveal: (value, context) =>
          fromPool(value, context, (object) => {
            launch(object, definition.objects[object].collisions.enabled);
            resets.restorePosition(object);
            return true;
          }),
      },
    };
  },
};
