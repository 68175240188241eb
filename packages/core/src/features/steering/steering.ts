import { FARTHEST } from "../../bodies/fields.js";
import { sideToward } from "../../bodies/sides.js";
import { withAmount } from "../../commands/verb.js";
import { objectsWhere, usersOf } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { chase, tryStep } from "./steps.js";

const STEER_FIELDS = ["way", "pace", "target"];
/** 0 for nothing, a side plus 1, `TOWARD` or `AWAY`. */
const WAY = 0;
const SPEED = 1;
const TARGET = 2;

const TOWARD = 5;
const AWAY = 6;

/** `<steer>`. The command only remembers the wish, and each frame tries to meet it. */
export const steering: Feature<"steer"> = {
  name: "steering",
  verbs: ["steer"],

  start({ definition, state, bodies, collisions, resets }) {
    const mayUse = usersOf(definition, "steer");
    const fields = definition.roles.map((role) => (mayUse(role) ? STEER_FIELDS : undefined));
    const places = state.addTable("steering", definition.objects, ({ role }) => fields[role]);
    const steered = objectsWhere(definition, (_, object) => places[object] >= 0);

    function forget(object: number): void {
      if (places[object] >= 0) state.slots.fill(0, places[object], places[object] + STEER_FIELDS.length);
    }

    function steer(): void {
      const { slots } = state;
      for (const object of steered) {
        const at = places[object];
        const way = slots[at + WAY];
        if (way === 0 || !bodies.isActive(object)) continue;
        const pace = slots[at + SPEED];
        // A step goes `pace` ahead, and less than that aside.
        const near = bodies.takesPart(object) ? collisions.search.near(object, pace) : 0;
        if (way >= TOWARD) chase(collisions, object, near, pace, slots[at + TARGET], way === TOWARD ? 1 : -1);
        else if (tryStep(collisions, object, near, way - 1, pace)) forget(object);
      }
    }

    resets.onRestore.push(forget);
    return {
      stages: { steer },
      refinements: {
        stop: (_, __, plain) => (self) => {
          forget(self);
          plain(self);
        },
      },
      verbs: {
        steer({ direction, toward, away, amount }, context) {
          const way = direction === undefined ? (toward === undefined ? AWAY : TOWARD) : sideToward(direction) + 1;
          const select = context.select(toward ?? away);
          return withAmount(context, amount, (self, pace) => {
            const { slots } = state;
            const target = select(self)[0];
            if (!target) return;
            slots[places[self] + WAY] = way;
            slots[places[self] + SPEED] = Math.max(0, Math.min(FARTHEST, pace));
            slots[places[self] + TARGET] = target.start;
          });
        },
      },
    };
  },
};
