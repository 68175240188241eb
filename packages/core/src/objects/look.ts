import {
  formatNumber,
  type GameDefinition,
  type Picture,
  type Size,
  type Sprite,
  spriteSize,
  turningSize,
} from "@tagcade/model";
import type { Mask } from "../collisions/shapes/masks.js";
import type { Simulation } from "../simulation.js";
import { LOOK_INDEX, NUMBER_VALUE, PIXEL, ROUND } from "../state/fields.js";
import { changeFlags, flagsOf, resize, startLeg } from "./body.js";

/** A sprite whose numbers are settled, with its box. Objects with the same sprite share one. */
export interface Look extends Size {
  readonly sprite: Sprite<number>;
  /** Whether its object has a heading, so that the box is the square that it turns in. */
  readonly turns: boolean;
  /** Made when first drawn. */
  picture: Picture | undefined;
  /** By whole degree of heading, each made when first needed. */
  masks: Map<number, Mask> | undefined;
}

export function createLook(sprite: Sprite<number>, turns: boolean, pictures: readonly Size[]): Look {
  const { width, height } = (turns ? turningSize : spriteSize)(sprite, pictures);
  return { sprite, turns, width, height, picture: undefined, masks: undefined };
}

/** The index of the look that an object starts with. */
export const firstLookOf = ({ objects }: GameDefinition, object: number): number =>
  objects[object].animation?.frames[0] ?? 0;

export function lookIndexOf(sim: Simulation, object: number): number {
  const at = sim.layout.look[object];
  return at < 0 ? 0 : sim.slots[at + LOOK_INDEX];
}

export const lookOf = (sim: Simulation, object: number): Look => sim.looks[object][lookIndexOf(sim, object)];

/** The sprite on show, with the present value of a number. */
export function spriteOf(sim: Simulation, object: number): Sprite<number> {
  const { sprite } = lookOf(sim, object);
  return sprite.kind === "number" ? { ...sprite, number: sim.slots[sim.layout.number[object] + NUMBER_VALUE] } : sprite;
}

/** What a text or a number reads. */
export function textOf(sprite: Sprite<number>): string | undefined {
  if (sprite.kind === "number") return formatNumber(sprite.number);
  return sprite.kind === "text" ? sprite.content : undefined;
}

/** The box of the look on show. */
export function boxOf(sim: Simulation, object: number): Size {
  const look = lookOf(sim, object);
  return look.sprite.kind === "number" ? createLook(spriteOf(sim, object), look.turns, []) : look;
}

/** Puts a look on show, and gives the object its shape but not yet its size. */
export function putOnLook(sim: Simulation, object: number, index: number): void {
  const at = sim.layout.look[object];
  // Its outline may differ even where its box does not.
  if (flagsOf(sim, object) & (PIXEL | ROUND)) startLeg(sim, object);
  if (at >= 0) sim.slots[at + LOOK_INDEX] = index;
  const { sprite } = sim.looks[object][index];
  changeFlags(sim, object, sprite.kind === "circle" && sprite.radius > 0 ? ROUND : 0, ROUND);
}

/** Puts a look on show at its full size, whatever is in the way. */
export function showLook(sim: Simulation, object: number, index: number): void {
  putOnLook(sim, object, index);
  const { width, height } = boxOf(sim, object);
  resize(sim, object, width, height);
}
