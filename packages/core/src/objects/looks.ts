import {
  fillLine,
  formatNumber,
  type GameDefinition,
  type ObjectDefinition,
  type Picture,
  type Size,
  type Sprite,
  spriteSize,
  turningSize,
} from "@tagcade/model";
import type { Bodies } from "../bodies/bodies.js";
import { PIXEL, ROUND } from "../bodies/fields.js";
import type { State } from "../state/state.js";

/** A sprite whose numbers are settled, with its box. Objects with the same sprite share one. */
export interface Look extends Size {
  readonly sprite: Sprite<number>;
  /** Whether its object has a heading and no hitbox, so that the box is the square that it turns in. */
  readonly turns: boolean;
  /** Whether it shows values that change, and so may have another box than this. */
  readonly isLive: boolean;
  /** Made when first drawn. */
  picture: Picture | undefined;
  /** The same for a sheet, by the number of the frame. */
  frames: Picture[] | undefined;
}

/** A `<hitbox>` whose numbers are settled. */
export interface Hitbox extends Size {
  /** 0 unless it is round. */
  readonly radius: number;
  /** From its middle to that of its object's looks, by axis. */
  readonly shift: [number, number];
}

export const turnsInSquare = ({ heading, hitbox }: ObjectDefinition): boolean => heading !== undefined && !hitbox;

const isLive = (sprite: Sprite): boolean =>
  sprite.kind === "number" ||
  (sprite.kind === "template" && sprite.lines.some(({ pieces }) => pieces.some((piece) => typeof piece !== "string")));

export function createLook(sprite: Sprite<number>, turns: boolean, pictures: readonly Size[]): Look {
  const { width, height } = (turns ? turningSize : spriteSize)(sprite, pictures);
  return { sprite, turns, isLive: isLive(sprite), width, height, picture: undefined, frames: undefined };
}

/** The index of the look that an object starts with. */
export const firstLookOf = ({ animation }: ObjectDefinition): number => animation?.frames[0] ?? 0;

export const showsNumber = ({ sprites }: ObjectDefinition): boolean => sprites.some(isLive);

/** What a text or a number reads, with a line feed between its lines. */
export function textOf(sprite: Sprite<number>): string | undefined {
  if (sprite.kind === "number") return formatNumber(sprite.number);
  if (sprite.kind === "template") return sprite.lines.map((line) => fillLine(line).text).join("\n");
  return sprite.kind === "text" ? sprite.content : undefined;
}

const LOOK_FIELDS = ["sprite"];

/** Which look each object shows. */
export class Looks {
  /** For each object, its looks. The seed fixes them. */
  readonly lists: (readonly Look[])[];
  /** An object's live sprite, with the values that it now shows. */
  fillIn: (object: number, sprite: Sprite<number>) => Sprite<number> = (_, sprite) => sprite;
  /** Told when an object has a look's shape and values, but not yet its size. */
  onPutOn: ((object: number) => void) | undefined;
  /** Told when an object has been given another look than it had. */
  onOtherLook: ((object: number) => void) | undefined;
  /** For how many frames an object's animated look has played. */
  ticksOf: (object: number) => number = () => 0;
  hitboxOf: ((object: number) => Hitbox | undefined) | undefined;
  /** Gives an object in the midst of play the size of its look. */
  fit: (object: number) => void = (object) => this.#fill(object);
  readonly #objects: readonly ObjectDefinition[];
  readonly #state: State;
  readonly #bodies: Bodies;
  readonly #places: Int32Array;

  constructor({ objects }: GameDefinition, state: State, bodies: Bodies) {
    const none: readonly Look[] = [];
    this.lists = objects.map(() => none);
    this.#objects = objects;
    this.#state = state;
    this.#bodies = bodies;
    this.#places = state.addTable("looks", objects, ({ sprites }) => (sprites.length > 1 ? LOOK_FIELDS : undefined));
  }

  indexOf(object: number): number {
    const at = this.#places[object];
    return at < 0 ? 0 : this.#state.slots[at];
  }

  lookOf(object: number): Look {
    return this.lists[object][this.indexOf(object)];
  }

  /** The sprite on show, with the present values of its numbers. */
  spriteOf(object: number): Sprite<number> {
    const { sprite, isLive } = this.lookOf(object);
    return isLive ? this.fillIn(object, sprite) : sprite;
  }

  /** An object's hitbox, or else the box of the look on show. */
  boxOf(object: number): Size {
    const look = this.lookOf(object);
    return this.hitboxOf?.(object) ?? (look.isLive ? createLook(this.spriteOf(object), look.turns, []) : look);
  }

  /** 0 for an object that is no circle. */
  radiusOf(object: number): number {
    return this.#bodies.flagsOf(object) & ROUND ? this.#radiusOf(object) : 0;
  }

  /** Finds an object's look of that name, or -1. It searches again only when it meets other sprites than the last. */
  finder(name: string): (object: number) => number {
    let searched: unknown;
    let index = -1;
    return (object) => {
      const { sprites } = this.#objects[object];
      if (sprites !== searched) index = sprites.findIndex((sprite) => sprite.name === name);
      searched = sprites;
      return index;
    };
  }

  /** Puts a look on show at its full size, whatever is in the way. */
  show(object: number, index: number): void {
    this.#putOn(object, index);
    this.#fill(object);
  }

  /** Shows another look of an object that is in the midst of play. */
  change(object: number, index: number): void {
    this.#putOn(object, index);
    this.fit(object);
  }

  /** Gives the object the look's shape, but not yet its size. */
  #putOn(object: number, index: number): void {
    const bodies = this.#bodies;
    const at = this.#places[object];
    // Its outline may differ even where its box does not.
    if (bodies.flagsOf(object) & (PIXEL | ROUND)) bodies.startLeg(object);
    if (at >= 0 && this.#state.slots[at] !== index) {
      this.#state.slots[at] = index;
      this.onOtherLook?.(object);
    }
    bodies.changeFlags(object, this.#radiusOf(object) > 0 ? ROUND : 0, ROUND);
    this.onPutOn?.(object);
  }

  #radiusOf(object: number): number {
    const { sprite } = this.lookOf(object);
    return this.hitboxOf?.(object)?.radius ?? (sprite.kind === "circle" ? sprite.radius : 0);
  }

  #fill(object: number): void {
    const { width, height } = this.boxOf(object);
    this.#bodies.resize(object, width, height);
  }
}
