import { mapSprite, type Sprite } from "@tagcade/model";
import { showTopState } from "../frame/stack.js";
import { framesIn } from "../frame/timers.js";
import { sizeOf } from "../objects/body.js";
import { createLook, firstLookOf, type Look, showLook } from "../objects/look.js";
import { restoreObject } from "../objects/reset.js";
import { drawShared, drawStart, startExpression } from "../objects/starts.js";
import type { Simulation } from "../simulation.js";
import {
  NUMBER_VALUE,
  NUMBER_WIDTH,
  RANDOM,
  SEED,
  START_HEIGHT,
  START_VARIABLES,
  START_WIDTH,
} from "../state/fields.js";
import { seedRandom } from "../state/random.js";

/** Draws all that is drawn once a game, and puts the state at frame 0. */
export function startGame(sim: Simulation, seed: number): void {
  const { slots, layout, definition } = sim;
  sim.numbers.fill(0);
  sim.header[SEED] = seed;
  seedRandom(sim.header, RANDOM, seed);
  writeKnownStarts(sim);
  const firstLooks = new Map<number, Look>();
  for (const { slot, object, start, expression } of sim.startOrder.all) {
    if (start !== START_WIDTH) {
      slots[slot] = object < 0 ? drawShared(sim, expression, slot) : drawStart(sim, expression, object);
      continue;
    }
    const look = drawLook(sim, object, definition.objects[object].sprites[firstLookOf(sim.definition, object)]);
    firstLooks.set(object, look);
    slots[slot] = look.width;
    slots[slot + START_HEIGHT - START_WIDTH] = look.height;
  }
  for (const [object, first] of firstLooks) {
    sim.looks[object] = definition.objects[object].sprites.map((sprite, index) =>
      index === firstLookOf(sim.definition, object) ? first : drawLook(sim, object, sprite),
    );
  }
  for (const object of sim.program.animated) {
    sim.intervals[object] = framesIn(sim, drawStart(sim, definition.objects[object].animation?.interval ?? 0, object));
  }
  // Numbers get their sizes first, since others are placed by them.
  for (const { object } of sim.program.numbers) {
    const { sprite } = sim.looks[object][firstLookOf(sim.definition, object)];
    if (sprite.kind === "number") slots[layout.number[object] + NUMBER_VALUE] = sprite.number;
    showLook(sim, object, firstLookOf(sim.definition, object));
    slots[layout.number[object] + NUMBER_WIDTH] = sizeOf(sim, object, 0);
  }
  slots.copyWithin(layout.globals, layout.globalStarts, layout.globalStarts + definition.variables.length);
  for (let object = 0; object < sim.count; object++) restoreObject(sim, object);
  sim.stack.splice(0, sim.stack.length, 0);
  showTopState(sim, 0);
}

function writeKnownStarts(sim: Simulation): void {
  const shared = [new Map<unknown, Look[]>(), new Map<unknown, Look[]>()];
  sim.definition.objects.forEach((definition, object) => {
    const at = sim.layout.starts[object];
    if (at < 0) {
      const known = shared[definition.heading === undefined ? 0 : 1];
      const looks = known.get(definition.sprites) ?? definition.sprites.map((sprite) => drawLook(sim, object, sprite));
      known.set(definition.sprites, looks);
      sim.looks[object] = looks;
      return;
    }
    for (let start = 0; start < START_VARIABLES + definition.variables.length; start++) {
      const expression = startExpression(definition, start);
      if (typeof expression === "number") sim.slots[at + start] = expression + 0;
    }
  });
}

function drawLook(sim: Simulation, object: number, sprite: Sprite): Look {
  const settled = mapSprite(sprite, (value) => drawStart(sim, value, object));
  return createLook(settled, sim.layout.heading[object] >= 0, sim.definition.pictures);
}
