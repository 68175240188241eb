import { ENABLED, IN_PLAY } from "../bodies/fields.js";
import type { Objects } from "../objects/objects.js";
import type { Verbs } from "./verb.js";

/** Commands that change an object as a whole. */
export function objectVerbs({ bodies, forces, looks }: Objects): Verbs<"die" | "stop" | "become"> {
  return {
    die: () => (self) => bodies.changeFlags(self, 0, IN_PLAY | ENABLED),

    stop: () => (self) => {
      forces.setAcceleration(self, 0, 0);
      bodies.setVelocity(self, 0, 0);
    },

    become({ sprite, object: name }, context) {
      const select = context.select(name);
      const lookIn = looks.finder(sprite);
      return (self) => {
        for (const { start, end } of select(self))
          for (let object = start; object < end; object++) {
            const look = lookIn(object);
            if (look >= 0) looks.change(object, look);
          }
      };
    },
  };
}
