import { type CommandValues, cosDegrees, sinDegrees } from "@tagcade/model";
import {
  isInPlay,
  middleOf,
  place,
  placeOn,
  positionOf,
  setVelocity,
  setVelocityOn,
  sizeOf,
  speedOf,
} from "../../objects/body.js";
import { headingOf, setHeading } from "../../objects/heading.js";
import { bringIntoPlay, restorePosition, restoreVelocity } from "../../objects/reset.js";
import { axisOf, signOf } from "../../objects/sides.js";
import type { Simulation } from "../../simulation.js";
import type { Run } from "../program.js";
import { compileSelector } from "../selector.js";
import { type VerbContext, type Verbs, withAmount } from "../verb.js";

/** The heading that leaves through each side. */
const HEADINGS = [0, 180, 270, 90];

/** Hands the first selected objects that are out of play to `take`. One that it refuses is not counted. */
function fromPool(
  { object: name, amount }: CommandValues["reveal"],
  context: VerbContext,
  take: (object: number, self: number) => boolean,
): Run {
  const { sim } = context;
  const select = compileSelector(sim, name);
  return withAmount(context, amount, (self, wanted) => {
    const { start, end } = select(self);
    for (let object = start, left = wanted; object < end && left >= 1; object++) {
      if (!isInPlay(sim, object) && take(object, self)) left--;
    }
  });
}

function centreOn(sim: Simulation, object: number, host: number, x: number, y: number): void {
  const left = middleOf(sim, host, 0) + x - sizeOf(sim, object, 0) / 2;
  place(sim, object, left, middleOf(sim, host, 1) + y - sizeOf(sim, object, 1) / 2);
}

function aim(sim: Simulation, shot: number, shooter: number): void {
  const speed = speedOf(sim, shot);
  if (sim.layout.heading[shooter] >= 0) {
    const x = sinDegrees(headingOf(sim, shooter));
    const y = -cosDegrees(headingOf(sim, shooter));
    const ahead = Math.max(sizeOf(sim, shooter, 0), sizeOf(sim, shooter, 1)) / 2;
    centreOn(sim, shot, shooter, x * ahead, y * ahead);
    setVelocity(sim, shot, x * speed, y * speed);
    setHeading(sim, shot, headingOf(sim, shooter));
    return;
  }
  centreOn(sim, shot, shooter, 0, 0);
  if (sim.layout.facing[shooter] < 0) {
    placeOn(sim, shot, 1, positionOf(sim, shooter, 1));
    return;
  }
  const side = sim.slots[sim.layout.facing[shooter]] | 0;
  const axis = axisOf(side);
  const offset = signOf(side) < 0 ? -sizeOf(sim, shot, axis) : sizeOf(sim, shooter, axis);
  placeOn(sim, shot, axis, positionOf(sim, shooter, axis) + offset);
  setVelocityOn(sim, shot, axis, signOf(side) * speed);
  setVelocityOn(sim, shot, 1 - axis, 0);
  setHeading(sim, shot, HEADINGS[side]);
}

/** Commands that bring objects into play. */
export const poolVerbs: Verbs<"fire" | "release" | "reveal"> = {
  fire: ({ object }, context) =>
    fromPool({ object, amount: 1 }, context, (shot, self) => {
      bringIntoPlay(context.sim, shot, true);
      restoreVelocity(context.sim, shot);
      aim(context.sim, shot, self);
      return true;
    }),

  release: (value, context) =>
    fromPool(value, context, (object, self) => {
      if (object === self) return false;
      bringIntoPlay(context.sim, object, true);
      restoreVelocity(context.sim, object);
      centreOn(context.sim, object, self, 0, 0);
      return true;
    }),

  reveal: (value, context) =>
    fromPool(value, context, (object) => {
      const { sim } = context;
      bringIntoPlay(sim, object, sim.definition.objects[object].collisions.enabled);
      restoreVelocity(sim, object);
      restorePosition(sim, object);
      return true;
    }),
};
