import { cosDegrees, sinDegrees } from "@tagcade/model";
import { axisOf, signOf } from "../bodies/sides.js";
import { type Verbs, withAmount } from "../commands/verb.js";
import { type Collisions, reachOf } from "./collisions.js";
import { arrivalOf, isWhollyOutside } from "./edges.js";

/** Points an object away from the touched side, at the speed of `velocity`. */
export function turnAway({ bodies, cause }: Collisions, object: number, velocity: number): void {
  bodies.setVelocityOn(object, axisOf(cause.side), -signOf(cause.side) * Math.abs(velocity));
}

/** Commands that answer an edge or a touch. */
export function contactVerbs(collisions: Collisions): Verbs<"bounce" | "deflect" | "reverse" | "wrap"> {
  const { bodies, cause } = collisions;
  return {
    bounce: (_, { place }) =>
      place === "edge"
        ? (self) => turnAway(collisions, self, arrivalOf(collisions, self))
        : (self) => turnAway(collisions, self, bodies.velocityOf(self, axisOf(cause.side))),

    deflect: ({ amount }, context) =>
      withAmount(context, amount, (self, degrees) => {
        const { side, other } = cause;
        const across = 1 - axisOf(side);
        const offset = bodies.middleOf(self, across) - bodies.middleOf(other, across);
        const half = bodies.sizeOf(other, across) / 2 + reachOf(collisions, other);
        const share = Math.max(-1, Math.min(1, offset / half)) || 0;
        const speed = bodies.speedOf(self);
        bodies.setVelocityOn(self, axisOf(side), -signOf(side) * speed * cosDegrees(degrees * share));
        bodies.setVelocityOn(self, across, speed * sinDegrees(degrees * share));
      }),

    reverse(_, { place }) {
      const back = (self: number, axis: number): number =>
        place === "edge" && axis === axisOf(cause.side) ? -arrivalOf(collisions, self) : -bodies.velocityOf(self, axis);
      return (self) => bodies.setVelocity(self, back(self, 0), back(self, 1));
    },

    wrap: () => (self) => {
      const axis = axisOf(cause.side);
      const sign = signOf(cause.side);
      const isLeaving = isWhollyOutside(bodies, self, cause.side) && sign * bodies.motionOf(self, axis) > 0;
      if (isLeaving) bodies.shift(self, axis, -sign * (bodies.area[axis] + bodies.sizeOf(self, axis)));
    },
  };
}
