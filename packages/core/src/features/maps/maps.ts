import type { OnMap } from "@tagcade/model";
import type { Value } from "../../definition/compile-expression.js";
import { hasAnimatedTiles } from "../../definition/uses.js";
import { SCENERIES, type TileLook, type TileSprite } from "../../drawing/scenery.js";
import type { Feature } from "../../frame/feature.js";
import { createLayers, type Layer } from "./layers.js";
import { followSizes } from "./sizes.js";
import { createTileLook } from "./tile-looks.js";

/** Maps that an editor saved, and what their members are in each. `effects` draws the objects among their layers. */
export const maps: Feature = {
  name: "maps",
  isUsedBy: ({ maps }) => maps !== undefined,

  start(parts) {
    const { definition, bodies, looks, resets, values, stack, drawing } = parts;
    const { objects, states, maps: all, levels = [] } = definition;
    // A lean game may be given features that it does not use.
    if (!all) return {};
    const layers = createLayers(definition);
    const tileLooks = new WeakMap<TileSprite, TileLook>();
    const turns = new Float64Array(bodies.count);
    /** For each level, the number of its present map. */
    const numbers = new Map<string | undefined, Value>();
    let time: Value = () => 0;

    const numberOf = (level: string | undefined): number => numbers.get(level)?.(-1) ?? 1;

    function onMapOf(object: number): OnMap | null | undefined {
      const { onMaps, layout } = objects[object];
      return onMaps?.[layout ? numberOf(layout.level) - 1 : 0];
    }

    const layersShown = (): Layer[] =>
      [...new Set(states[stack.top].maps)]
        .filter((map) => all[map].number === undefined || all[map].number === numberOf(all[map].name))
        .flatMap((map) => layers[map])
        .sort((a, b) => a.style.depth - b.style.depth || a.turn - b.turn);

    SCENERIES.set(drawing, {
      lookOf(sprite) {
        let look = tileLooks.get(sprite);
        if (!look) {
          look = createTileLook(parts, sprite, layers[sprite.map][sprite.layer], () => time(-1));
          tileLooks.set(sprite, look);
        }
        return look;
      },

      depthOf(object) {
        // One that is brought into a map which does not need it is at the depth of the first that does.
        const on = onMapOf(object) ?? objects[object].onMaps?.find(Boolean);
        return on ? layers[on.map][on.layer].style.depth : 0;
      },

      drawAmong(near, depths, canvas, drawObject) {
        for (const object of near) {
          const on = onMapOf(object);
          turns[object] = on ? layers[on.map][on.layer].turn : object;
        }
        near.sort((a, b) => depths[a] - depths[b] || turns[a] - turns[b] || a - b);
        let next = 0;
        for (const { style, turn, draw } of layersShown()) {
          while (next < near.length && (depths[near[next]] - style.depth || turns[near[next]] - turn) < 0)
            drawObject(near[next++], canvas);
          draw(canvas, time(-1));
        }
        while (next < near.length) drawObject(near[next++], canvas);
      },
    });
    resets.onRestore.push((object) => {
      const look = onMapOf(object)?.look;
      if (look !== undefined) looks.show(object, look);
    });
    if (objects.some(({ isPlaceholder }) => isPlaceholder)) {
      const bringIntoPlay = resets.bringIntoPlay.bind(resets);
      resets.bringIntoPlay = (object, isEnabled) => {
        if (!objects[object].isPlaceholder) bringIntoPlay(object, isEnabled);
      };
    }

    const refresh = followSizes(parts);

    return {
      ...(refresh && { refresh }),
      compile() {
        const { source } = states[0];
        for (const { name } of levels) numbers.set(name, values.compile({ op: "map", level: name }, -1, source));
        if (hasAnimatedTiles(definition)) time = values.compile({ op: "time" }, -1, source);
      },
    };
  },
};
