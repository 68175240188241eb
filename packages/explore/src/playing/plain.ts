// What only the eye can tell apart would make equal positions look different, and keep a turn from coming to rest.

import type { GameDefinition } from "@tagcade/core";
import { readsView } from "../analysis/parts.js";

type Thing = GameDefinition["objects"][number];
type Sprite = Thing["sprites"][number];

const loops = (sprite: Sprite): boolean =>
  sprite.kind === "image" && (sprite.interval ?? sprite.durations) !== undefined && sprite.next === undefined;

/** The frame on show matters to an object that touches by its pixels. */
const hasIdleLoop = ({ sprites, collisions }: Thing): boolean => collisions.type !== "pixel" && sprites.some(loops);

function stilled(sprite: Sprite): Sprite {
  if (sprite.kind !== "image" || !loops(sprite)) return sprite;
  const { interval: _interval, durations: _durations, frames, ...rest } = sprite;
  return { ...rest, ...(frames && { frames: frames.slice(0, 1) }) };
}

/** A game that plays the same, with no looks that loop and no slack or lag that nothing reads. It is the same one if it has none. */
export function plainOf(definition: GameDefinition): GameDefinition {
  const { objects, states, roles, routines } = definition;
  const trails = states.some(({ tracking }) => tracking?.slack ?? tracking?.lag);
  const logic = [roles, routines, states.map((state) => ({ ...state, tracking: state.tracking?.position }))];
  const steadies = trails && !readsView(logic);
  if (!steadies && !objects.some(hasIdleLoop)) return definition;

  // Members share one list, and the core prepares each list once.
  const lists = new Map<Thing["sprites"], Thing["sprites"]>();
  return {
    ...definition,
    objects: objects.map((object) => {
      if (!hasIdleLoop(object)) return object;
      const sprites = lists.get(object.sprites) ?? object.sprites.map(stilled);
      lists.set(object.sprites, sprites);
      return { ...object, sprites };
    }),
    states: states.map((state) => {
      if (!steadies || !state.tracking) return state;
      const { slack: _slack, lag: _lag, ...tracking } = state.tracking;
      return { ...state, tracking };
    }),
  };
}
