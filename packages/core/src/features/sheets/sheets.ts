import type { Value } from "../../definition/compile-expression.js";
import { compileLive, compileParts } from "../../drawing/live.js";
import type { Feature } from "../../frame/feature.js";
import { frameAfter } from "../../objects/timing.js";
import { pictureOfFrame } from "../../pictures/frames.js";

/** Draws the frames of a `<sheet>`. */
export const sheets: Feature = {
  name: "sheets",
  isUsedBy: ({ objects }) => objects.some(({ sprites }) => sprites.some((each) => each.kind === "image" && each.cells)),

  start({ definition, values, drawing }) {
    /** By object, and then by look: its live `frame`. */
    let added: (Value | undefined)[][] = [];

    drawing.frameShown = (object, index, look) => {
      const { sprite } = look;
      if (sprite.kind !== "image" || !sprite.cells) return undefined;
      const { cells } = sprite;
      const sum =
        frameAfter(definition, sprite, drawing.ticksShown(object, index)) + (added[object][index]?.(object) ?? 0);
      const frame = Math.max(0, Math.min(cells.count - 1, Math.trunc(sum)));
      look.frames ??= [];
      look.frames[frame] ??= pictureOfFrame(definition.pictures[sprite.picture], cells, frame, sprite.flip);
      return look.frames[frame];
    };
    return {
      compile() {
        added = compileParts(
          definition,
          ({ sprites }) => sprites,
          (sprites, sample) =>
            sprites.map((each) =>
              each.kind === "image" && each.frame ? compileLive(values, each.frame, sample, 0) : undefined,
            ),
        );
      },
    };
  },
};
