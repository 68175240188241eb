import { resetGame } from "../../frame/stack.js";
import { changeFlags, setVelocity, velocityOf } from "../../objects/body.js";
import { dropHolds, releaseHolds, takeUpHolds } from "../../objects/holds.js";
import { showLook } from "../../objects/look.js";
import { endSteering, resetObjects, resetPlace } from "../../objects/reset.js";
import { ENABLED, FORCE_X, FORCE_Y, IN_PLAY } from "../../state/fields.js";
import { compileLookName, compileSelector } from "../selector.js";
import type { Verbs } from "../verb.js";

/** Commands that change an object as a whole. */
export const objectVerbs: Verbs<"die" | "stop" | "reverse" | "reset" | "become"> = {
  die:
    (_, { sim }) =>
    (self) =>
      changeFlags(sim, self, 0, IN_PLAY | ENABLED),

  stop:
    (_, { sim }) =>
    (self) => {
      const at = sim.layout.force[self];
      if (at >= 0) sim.slots.fill(0, at + FORCE_X, at + FORCE_Y + 1);
      dropHolds(sim, self);
      endSteering(sim, self);
      setVelocity(sim, self, 0, 0);
    },

  reverse:
    (_, { sim }) =>
    (self) =>
      setVelocity(sim, self, -velocityOf(sim, self, 0), -velocityOf(sim, self, 1)),

  reset({ object }, { sim, place }) {
    if (object === undefined) return place === "state" ? () => resetGame(sim) : (self) => resetPlace(sim, self);
    const select = compileSelector(sim, object);
    return (self) => {
      releaseHolds(sim);
      resetObjects(sim, select(self));
      takeUpHolds(sim);
    };
  },

  become({ sprite, object: name }, { sim }) {
    const select = compileSelector(sim, name);
    const lookIn = compileLookName(sim, sprite);
    return (self) => {
      const { start, end } = select(self);
      for (let object = start; object < end; object++) {
        const look = lookIn(object);
        if (look >= 0) showLook(sim, object, look);
      }
    };
  },
};
