import { IN_PLAY } from "../../bodies/fields.js";
import { withAmount } from "../../commands/verb.js";
import { damaged } from "../../errors/errors.js";
import type { Feature } from "../../frame/feature.js";
import { checkWhenRead, unreadable } from "../../state/section.js";

/** Groups with several maps, `<load>`, and the area that holds the present maps. */
export const levels: Feature<"load"> = {
  name: "levels",
  verbs: ["load"],
  isUsedBy: ({ levels, leastArea }) => levels !== undefined || leastArea !== undefined,

  start({ definition, state, events, bodies, starts, resets, values, stack }) {
    const { objects, levels: all = [], leastArea } = definition;
    const levelNames = all.map(({ name }) => name);
    /** Each level has a slot from here on: how many maps come before its present one. */
    const first = state.addRecord("maps", levelNames);
    checkWhenRead(state.sections, "maps", ({ slots }) => {
      const lost = all.find(({ maps }, level) => maps[slots[first + level]] === undefined);
      if (lost) throw unreadable("maps", `gives "${lost.name}" a map that it does not have`);
    });

    function slotOf(name: string): number {
      if (!levelNames.includes(name)) throw damaged("definition", `it has no level "${name}"`);
      return first + levelNames.indexOf(name);
    }
    const slotOfObject = Int32Array.from(objects, ({ layout }) => (layout ? slotOf(layout.level) : -1));
    /** 0 where the object is as its definition says. */
    const mapOf = (object: number): number => (slotOfObject[object] < 0 ? 0 : state.slots[slotOfObject[object]]);

    function compileMap({ level }: { readonly level: string }): () => number {
      const slot = slotOf(level);
      return () => state.slots[slot] + 1;
    }

    function fitArea(): void {
      if (!leastArea) return;
      const sizes = [leastArea, ...all.map(({ maps }, level) => maps[state.slots[first + level]])];
      bodies.area[0] = sizes.reduce((most, { width }) => Math.max(most, width), 0);
      bodies.area[1] = sizes.reduce((most, { height }) => Math.max(most, height), 0);
    }

    /** What coasts has counted on the edges where they were. */
    function moveEdges(): void {
      fitArea();
      const { awake, awakeCount } = bodies.wakefulness;
      for (let index = 0; index < awakeCount; index++) bodies.startLeg(awake[index]);
    }

    starts.placeInMap = (object, axis) => {
      const map = mapOf(object);
      return map === 0 ? undefined : objects[object].layout?.places[map]?.[axis === 0 ? "x" : "y"];
    };
    resets.onRestore.push((object) => {
      const { layout, class: className } = objects[object];
      const map = mapOf(object);
      if (!layout || map === 0) return;
      const isInPlay = layout.places[map] && !layout.hidden && className !== "projectile";
      bodies.changeFlags(object, isInPlay ? IN_PLAY : 0, IN_PLAY);
    });
    // The area is no part of the state, and may still be that of a later map.
    resets.onSeed.push(fitArea);
    resets.onGameReset.push(() => {
      state.slots.fill(0, first, first + all.length);
      moveEdges();
    });
    values.readers.map = compileMap;
    if (definition.maps)
      starts.compileMap = (reference) => (reference.op === "map" ? compileMap(reference) : undefined);
    values.readers.area = ({ side }) => {
      const axis = side === "width" ? 0 : 1;
      return () => bodies.area[axis];
    };

    return {
      refresh: fitArea,
      verbs: {
        load({ object, amount }, context) {
          const { source } = context;
          const level = levelNames.indexOf(object);
          const count = all[level]?.maps.length ?? 1;
          const reset = context.compileCommands([{ type: "reset", value: { object }, source }]);
          return withAmount(context, amount, (_, number) => {
            if (!Number.isInteger(number) || number < 1 || number > count) {
              const has = count === 1 ? "only map 1" : `maps 1 to ${count}`;
              events.warn("missing-map", `"${object}" has ${has}, so the <load> of ${number} was skipped`, source);
              return;
            }
            // A game with a <load> has the feature `changes` too.
            stack.ask?.(`load ${number} ${object}`, () => {
              if (level >= 0) state.slots[first + level] = number - 1;
              moveEdges();
              reset(-1);
              for (const hook of resets.afterLoad) hook();
            });
          });
        },
      },
    };
  },
};
