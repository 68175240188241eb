import { objectsWhere, roleUses } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { carry, findMount, followTurns } from "./carry.js";
import { Rides } from "./rides.js";

/** `<carry>`. */
export const riding: Feature<"carry"> = {
  name: "riding",
  verbs: ["carry"],

  start({ definition, bodies, forces, collisions, resets }) {
    const carried = definition.roles.map((role) => roleUses(role, "carry"));
    const riders = objectsWhere(definition, ({ role }) => carried[role]);
    const heavy = riders.filter((object) => forces.hasForce(object));
    const rides = new Rides(bodies.count);

    /** Ends a stretch of the frame, in which the riders follow what happened to their mounts. */
    function endRides(isPressing: boolean): void {
      followTurns(collisions, rides, isPressing);
      rides.clear();
    }

    bodies.turnWatcher = rides;
    collisions.hooks.afterTouch = () => followTurns(collisions, rides, false);
    resets.onTravelEnd.push((object) => rides.leave(object));
    return {
      refresh: () => rides.clear(),
      stages: {
        findMounts() {
          for (const rider of heavy) findMount(collisions, rides, rider);
        },
        clearCarries() {
          for (const object of riders) if (bodies.isActive(object)) bodies.clearCarry(object);
        },
        pressOnMounts: () => endRides(true),
        followMounts: () => endRides(false),
      },
      verbs: { carry: () => (self) => carry(collisions, rides, self) },
    };
  },
};
