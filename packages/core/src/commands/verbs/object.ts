import { arrivalOf } from "../../collisions/edges.js";
import { changeLook } from "../../collisions/fit-look.js";
import { resetGame } from "../../frame/stack.js";
import { changeFlags, setVelocity, velocityOf } from "../../objects/body.js";
import { dropHolds, takeUpHolds } from "../../objects/holds.js";
import { endSteering, resetObjects, resetPlace } from "../../objects/reset.js";
import { axisOf } from "../../objects/sides.js";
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
      dropHolds(sim, { start: self, end: self + 1 });
      endSteering(sim, self);
      setVelocity(sim, self, 0, 0);
    },

  reverse:
    (_, { sim, place }) =>
    (self) => {
      const back = (axis: number): number =>
        place === "edge" && axis === axisOf(sim.side) ? -arrivalOf(sim, self) : -velocityOf(sim, self, axis);
      setVelocity(sim, self, back(0), back(1));
    },

  reset({ object }, { sim, place }) {
    if (object === undefined) return place === "state" ? () => resetGame(sim) : (self) => resetPlace(sim, self);
    const select = compileSelector(sim, object);
    return (self) => {
      const span = select(self);
      dropHolds(sim, span);
      resetObjects(sim, span);
      takeUpHolds(sim, span);
    };
  },

  become({ sprite, object: name }, { sim }) {
    const select = compileSelector(sim, name);
    const lookIn = compileLookName(sim, sprite);
    return (self) => {
      const { start, end } = select(self);
      for (let object = start; object < end; object++) {
        const look = lookIn(object);
        if (look >= 0) changeLook(sim, object, look);
      }
    };
  },
};
