import { mapSprite, numbersShown, type Sprite } from "@tagcade/model";
import type { Value } from "../../definition/compile-expression.js";
import { hasTestedShape } from "../../definition/uses.js";
import { compileLive, compileParts } from "../../drawing/live.js";
import type { Feature } from "../../frame/feature.js";

/** A shape that has an `if`. */
interface Choice {
  readonly test: Value;
  /** The numbers that it shows. The state holds only those of the present look. */
  readonly holes: readonly Value[];
}

const playsOnce = (sprite: Sprite): boolean => sprite.kind === "image" && sprite.next !== undefined;

/** Chooses among shapes that have an `if`. `effects` draws the one that is chosen. */
export const choices: Feature = {
  name: "choices",
  isUsedBy: ({ objects }) => objects.some(hasTestedShape),

  start({ definition, looks, values, drawing }) {
    /** By object, and then by look. */
    let all: (Choice | undefined)[][] = [];
    let readAge: Value | undefined;

    drawing.lookShown = (object) => {
      const own = all[object];
      const present = looks.indexOf(object);
      if (playsOnce(looks.lists[object][present].sprite)) return own[present]?.test(object) === 0 ? -1 : present;
      for (let look = 0; look < own.length; look++) if (own[look]?.test(object)) return look;
      return own[present] ? -1 : present;
    };
    drawing.spriteShown = (object, look) => {
      if (look === looks.indexOf(object)) return looks.spriteOf(object);
      const { sprite, isLive } = looks.lists[object][look];
      let hole = 0;
      // The numbers that a text shows come before its size.
      return isLive ? mapSprite(sprite, (value) => all[object][look]?.holes[hole++]?.(object) ?? value) : sprite;
    };
    drawing.ticksShown = (object, look) =>
      !all[object][look] || (look === looks.indexOf(object) && playsOnce(looks.lists[object][look].sprite))
        ? looks.ticksOf(object)
        : Math.round((readAge?.(object) ?? 0) * definition.window.framerate);

    function compileChoice(sprite: Sprite, sample: number): Choice | undefined {
      if (!sprite.if) return undefined;
      const { source } = definition.objects[sample];
      return {
        test: compileLive(values, sprite.if, sample, 0),
        holes: numbersShown(sprite).map((value) => compileLive(values, { value, source }, sample, 0)),
      };
    }

    return {
      compile() {
        readAge = values.properties.get("age")?.read;
        all = compileParts(
          definition,
          ({ sprites }) => sprites,
          (sprites, sample) => sprites.map((sprite) => compileChoice(sprite, sample)),
        );
      },
    };
  },
};
