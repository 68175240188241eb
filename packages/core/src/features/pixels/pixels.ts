import type { Feature } from "../../frame/feature.js";
import { createMasks } from "./masks.js";
import { sweepPixels } from "./sweep-pixels.js";

/** `<type>pixel</type>`: objects that touch only where they are solid. */
export const pixels: Feature = {
  name: "pixels",
  isUsedBy: ({ objects }) => objects.some(({ collisions }) => collisions.type === "pixel"),

  start(parts) {
    const { bodies, collisions } = parts;
    const pixels = { bodies, budget: collisions.budget, maskOf: createMasks(parts, collisions) };
    collisions.hooks.sweepPixels = (contact, span) => sweepPixels(pixels, contact, span);
    return {};
  },
};
