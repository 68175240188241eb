import type { ObjectDefinition } from "@tagcade/model";
import { POSED, PUPPET } from "../../bodies/fields.js";
import { objectsWhere } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { drawRig } from "../../pose/draw-rig.js";
import { skeletonOf } from "../../pose/skeleton.js";
import { reserveRigs } from "../../rig/reserve-rigs.js";
import { Puppet } from "./puppet.js";
import { sweepBones } from "./sweep-bones.js";
import { compileTell, sendByName } from "./tell.js";

const isPuppet = ({ sprites }: ObjectDefinition): boolean => sprites[0].kind === "puppet";

/** `<puppet>` sprites, and `<tell>`. Each has its own pose and its own actors. */
export const puppets: Feature<"tell"> = {
  name: "puppets",
  verbs: ["tell"],
  isUsedBy: ({ objects }) => objects.some(isPuppet),

  start(parts) {
    const { definition, names, state, bodies, looks, resets, collisions, drawing, plugins } = parts;
    const { objects, rigs = [], pictures } = definition;
    const objectsWithRigs = objectsWhere(definition, isPuppet);
    const startRigs = reserveRigs(
      state,
      plugins,
      objectsWithRigs.map((object) => {
        const {
          name,
          sprites: [sprite],
        } = objects[object];
        return { skeleton: skeletonOf(rigs[sprite.kind === "puppet" ? sprite.rig : 0]), prefix: `${name}.` };
      }),
      definition.window.framerate,
    );
    const byObject = new Map<number, Puppet>();
    /** A hitbox touches in place of the bones. */
    const touching = (object: number): Puppet | undefined =>
      objects[object].hitbox ? undefined : byObject.get(object);
    const outlines = {
      bodies,
      looks,
      budget: collisions.budget,
      bonesOf: (object: number) => touching(object)?.bones,
    };

    collisions.hooks.bones = {
      sweep: (contact, span) => sweepBones(outlines, contact, span),
      reachOf: (object) => touching(object)?.reach ?? 0,
    };
    drawing.drawPuppet = (object, x, y, angle, items) => {
      const puppet = byObject.get(object);
      if (!puppet) return;
      const projection = puppet.projection(x, y, angle);
      const style = { projection, pictures, thickness: projection.scale, nameOf: () => names.nameOf(object) };
      drawRig(puppet.rig.pose, style, items);
    };
    resets.onRestore.push((object) => {
      const puppet = byObject.get(object);
      if (!puppet) return;
      puppet.rig.reset();
      bodies.changeFlags(object, objects[object].hitbox ? 0 : PUPPET, POSED);
    });

    return {
      compile() {
        for (const [index, rig] of startRigs().entries())
          byObject.set(objectsWithRigs[index], new Puppet(parts, objectsWithRigs[index], rig));
      },
      refresh() {
        for (const { rig } of byObject.values()) rig.refresh();
      },
      stages: {
        /** Actors act, and moves and clips advance. */
        movePuppets() {
          for (const puppet of byObject.values())
            if (bodies.isActive(puppet.object)) puppet.change((rig) => rig.step());
        },
      },
      services: {
        send: (message) => sendByName(byObject, names, message),
        joints: () => [...byObject.values()].flatMap(({ joints }) => joints),
        clips: () => [...byObject.values()].flatMap(({ clips }) => clips),
      },
      verbs: { tell: (value, context) => compileTell(byObject, value, context) },
    };
  },
};
