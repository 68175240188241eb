import type { ObjectDefinition } from "@tagcade/model";
import type { Feature } from "../../frame/feature.js";
import { isCentredOn } from "../../objects/start-values.js";

const keepsMiddle = (own: ObjectDefinition): boolean => isCentredOn(own, 0) || isCentredOn(own, 1);

/** Texts that keep their middle when they change size. */
export const centring: Feature = {
  name: "centring",
  isUsedBy: ({ objects }) => objects.some(keepsMiddle),

  start({ definition, bodies, looks }) {
    looks.onPutOn = (object) => {
      const own = definition.objects[object];
      if (!keepsMiddle(own)) return;
      const { width, height } = looks.boxOf(object);
      [width, height].forEach((size, axis) => {
        const growth = size - bodies.sizeOf(object, axis);
        if (growth !== 0 && isCentredOn(own, axis)) bodies.shift(object, axis, -growth / 2);
      });
      bodies.resize(object, width, height);
    };
    return {};
  },
};
