import { cosDegrees, LOGIC_OPERATORS, sinDegrees } from "@tagcade/model";
import type { Feature } from "../../frame/feature.js";
import type { Access } from "../../values/properties.js";

const NAMES = ["speed", "course", "look", "index"] as const;

/** A look gives the size that a middle needs, and a course needs a speed to keep it. */
const rankOf = ({ name }: { readonly name: string }): number => (name === "look" ? -1 : name === "course" ? 1 : 0);

/** The properties `speed`, `course`, `look` and `index`. */
export const traits: Feature = {
  name: "traits",
  isUsedBy: ({ properties }) => NAMES.some((name) => properties?.includes(name)),

  start({ definition, bodies, looks, values, compiler }) {
    const accesses: Record<(typeof NAMES)[number], Access> = {
      speed: {
        read: (object) => bodies.speedOf(object),
        write(object, speed) {
          const before = bodies.speedOf(object);
          const x = before === 0 ? 0 : bodies.velocityOf(object, 0) / before;
          const y = before === 0 ? -1 : bodies.velocityOf(object, 1) / before;
          bodies.setVelocity(object, x * speed, y * speed);
        },
      },
      course: {
        read: (object) => LOGIC_OPERATORS.angle(bodies.velocityOf(object, 0), bodies.velocityOf(object, 1), 0) + 0,
        write(object, degrees) {
          const speed = bodies.speedOf(object);
          bodies.setVelocity(object, speed * sinDegrees(degrees), -speed * cosDegrees(degrees));
        },
      },
      look: {
        read: (object) => looks.indexOf(object),
        write: (object, look) => looks.change(object, look | 0),
        accepts: (object, look) => look > -1 && look < looks.lists[object].length,
      },
      index: { read: (object) => definition.objects[object].index ?? 0 },
    };
    for (const name of NAMES) if (definition.properties?.includes(name)) values.properties.set(name, accesses[name]);
    compiler.inOrder = (assigned) => [...assigned].sort((a, b) => rankOf(a) - rankOf(b));
    return {};
  },
};
