import { AIRBORNE, LEAPING } from "../../bodies/fields.js";
import { axisOf, sideToward, signOf } from "../../bodies/sides.js";
import { withAmount } from "../../commands/verb.js";
import { framesIn, objectsWhere, usersOf } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { FLUSH } from "../../shapes/contact.js";

const LEAP_FIELDS = ["hopAxis", "hopDistance", "jumpAxis", "jumpDistance", "jumpSteps", "jumpTaken", "jumpOrigin"];
const HOP_AXIS = 0;
/** Signed. It is 0 once the hop is made. */
const HOP_DISTANCE = 1;
const JUMP_AXIS = 2;
const JUMP_DISTANCE = 3;
const JUMP_STEPS = 4;
const JUMP_TAKEN = 5;
/** Each step is measured from the origin, so that a jump lands exactly. */
const JUMP_ORIGIN = 6;

/** `<hop>` and `<jump>`. A command only asks for one, and the frame makes it later. */
export const leaps: Feature<"hop" | "jump"> = {
  name: "leaps",
  verbs: ["hop", "jump"],

  start({ definition, state, bodies, headings, resets }) {
    const mayUse = usersOf(definition, "hop", "jump");
    const fields = definition.roles.map((role) => (mayUse(role) ? LEAP_FIELDS : undefined));
    const places = state.addTable("leaps", definition.objects, ({ role }) => fields[role]);
    const leapers = objectsWhere(definition, (_, object) => places[object] >= 0);

    /** Whether a leap ends inside the area, both when it is made and once the leap of the other kind is over too. */
    function landsInside(object: number, kind: "hop" | "jump", side: number, distance: number): boolean {
      const { slots } = state;
      const at = places[object];
      for (let axis = 0; axis < 2; axis++) {
        const fits = (position: number): boolean =>
          position > -FLUSH && position + bodies.sizeOf(object, axis) < bodies.area[axis] + FLUSH;
        const end = bodies.positionOf(object, axis) + (axis === axisOf(side) ? signOf(side) * distance : 0);
        const hop = slots[at + HOP_AXIS] === axis ? slots[at + HOP_DISTANCE] : 0;
        const isJumping = slots[at + JUMP_STEPS] !== 0 && slots[at + JUMP_AXIS] === axis;
        const jump = isJumping ? slots[at + JUMP_DISTANCE] * (1 - slots[at + JUMP_TAKEN] / slots[at + JUMP_STEPS]) : 0;
        // A hop is made before any step of a jump.
        if (kind === "jump" ? !fits(end + hop) : !fits(end) || !fits(end + jump)) return false;
      }
      return true;
    }

    function forget(object: number): void {
      if (places[object] >= 0) state.slots.fill(0, places[object], places[object] + LEAP_FIELDS.length);
    }

    function stepJump(object: number, at: number): void {
      const { slots } = state;
      const axis = slots[at + JUMP_AXIS] | 0;
      const reached = (): number =>
        slots[at + JUMP_ORIGIN] + slots[at + JUMP_DISTANCE] * (slots[at + JUMP_TAKEN] / slots[at + JUMP_STEPS]);
      // Whatever else moved it since the last step moves the origin too.
      slots[at + JUMP_ORIGIN] += bodies.positionOf(object, axis) - reached();
      slots[at + JUMP_TAKEN]++;
      bodies.placeOn(object, axis, reached());
      if (slots[at + JUMP_TAKEN] < slots[at + JUMP_STEPS]) return;
      forget(object);
      bodies.changeFlags(object, LEAPING, AIRBORNE);
    }

    function makeLeaps(): void {
      const { slots } = state;
      for (const object of leapers) {
        const at = places[object];
        // A hop that a touch asked for has outlasted its flag, which that move cleared.
        if (slots[at + HOP_DISTANCE] !== 0 && bodies.isActive(object)) bodies.changeFlags(object, LEAPING, 0);
        const flags = bodies.flagsOf(object);
        if (!(flags & (LEAPING | AIRBORNE)) || !bodies.isActive(object)) continue;
        if (flags & LEAPING) {
          bodies.shift(object, slots[at + HOP_AXIS] | 0, slots[at + HOP_DISTANCE]);
          slots[at + HOP_AXIS] = slots[at + HOP_DISTANCE] = 0;
        }
        if (flags & AIRBORNE) stepJump(object, at);
      }
    }

    resets.onTravelEnd.push(forget);
    return {
      stages: { makeLeaps },
      verbs: {
        hop({ direction, amount }, context) {
          const side = sideToward(direction);
          return withAmount(context, amount, (self, distance) => {
            if (!landsInside(self, "hop", side, distance)) return;
            state.slots[places[self] + HOP_AXIS] = axisOf(side);
            state.slots[places[self] + HOP_DISTANCE] = signOf(side) * distance + 0;
            bodies.changeFlags(self, LEAPING, 0);
            headings.face(self, side);
          });
        },

        jump({ direction, distance, seconds }, context) {
          const side = sideToward(direction);
          const duration = context.compile(seconds);
          return withAmount(context, distance, (self, length) => {
            if (bodies.flagsOf(self) & AIRBORNE || !landsInside(self, "jump", side, length)) return;
            const steps = framesIn(definition, duration(self));
            if (Number.isNaN(steps)) return;
            const { slots } = state;
            const at = places[self];
            slots[at + JUMP_AXIS] = axisOf(side);
            slots[at + JUMP_DISTANCE] = signOf(side) * length + 0;
            slots[at + JUMP_STEPS] = steps;
            slots[at + JUMP_TAKEN] = 0;
            slots[at + JUMP_ORIGIN] = bodies.positionOf(self, axisOf(side));
            bodies.changeFlags(self, AIRBORNE, 0);
            headings.face(self, side);
          });
        },
      },
    };
  },
};
