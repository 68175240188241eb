import type { Role } from "@tagcade/model";
import { RESUMING } from "../../bodies/fields.js";
import { axisOf, RIGHT, sideToward, TOP } from "../../bodies/sides.js";
import { rulesOf } from "../../collisions/collisions.js";
import { sticksOut } from "../../collisions/edges.js";
import { applies, runRule } from "../../collisions/run-rule.js";
import { actionsIn, hasVerb, objectsWhere } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { fitBox } from "./fit-look.js";
import { avoidSeam } from "./seams.js";
import { stickToEdge, stickToOther } from "./stick.js";

const hasTouchStick = ({ rules }: Role): boolean =>
  rules.some(({ edges, commands }) => !edges && hasVerb(commands, "stick"));

/** `<stick>`, and what follows from things being solid. */
export const solids: Feature<"stick"> = {
  name: "solids",
  verbs: ["stick"],

  start({ definition, bodies, looks, collisions }) {
    const sticks = definition.roles.map(hasTouchStick);
    const hasSolids = definition.objects.some(({ role }) => sticks[role]);
    const fitted = objectsWhere(definition, ({ role, sprites }) => sticks[role] && sprites.length > 1);
    const resuming = definition.roles.map(resumingFlagsOf);
    let confined: number[] = [];

    /** Each edge rule's `stick` acts once more, so that nothing is drawn past its edge. */
    function confine(): void {
      for (const object of confined) {
        if (!bodies.takesPart(object)) continue;
        const speed = bodies.speedOf(object);
        for (let edge = TOP; edge <= RIGHT; edge++) {
          if (!sticksOut(bodies, object, edge)) continue;
          collisions.cause.side = edge;
          for (const rule of rulesOf(collisions, object).edgeRules) {
            if (rule.stick && applies(collisions, rule, object, speed)) runRule(collisions, rule, object, rule.stick);
          }
        }
      }
    }

    /** A box that had no room to grow may have some now. */
    function growBoxes(): void {
      for (const object of fitted) if (bodies.isActive(object)) looks.fit(object);
    }

    looks.fit = (object) => fitBox(collisions, object, hasSolids);
    if (hasSolids) collisions.hooks.onOverlap = () => avoidSeam(collisions);
    return {
      stages: { confine, growBoxes },
      compile() {
        confined = objectsWhere(definition, (_, object) => rulesOf(collisions, object).stickyEdges !== 0);
      },
      verbs: {
        stick(_, { place, isOneSided }) {
          if (place === "edge") return (self) => stickToEdge(collisions, self, resuming, hasSolids);
          return (self) => {
            // What has come in through another side may go on through.
            if (!isOneSided || !collisions.contact.overlapping) stickToOther(collisions, self, resuming);
          };
        },
      },
    };
  },
};

/** The `RESUMING` flag of each axis along which an action of the role moves. */
function resumingFlagsOf(role: Role): number {
  let flags = 0;
  for (const { type, value } of actionsIn(role).flatMap(({ commands }) => commands)) {
    if (type === "move" && value.object === undefined) flags |= RESUMING << axisOf(sideToward(value.direction));
  }
  return flags;
}
