import {
  type Image,
  type Picture,
  type Scene,
  type SceneItem,
  type Sprite,
  spriteSize,
  type Vector,
} from "@tagcade/model";
import { FIXED, PUPPET } from "../bodies/fields.js";
import { type Look, textOf } from "../objects/looks.js";
import type { Objects } from "../objects/objects.js";
import { strokesOf } from "../objects/strokes.js";
import { alphaOf, mixColors } from "../pictures/colors.js";
import { pictureOfBitmap, pictureOfImage } from "../pictures/pictures.js";
import type { Values } from "../values/values.js";

export type TextItem = Extract<SceneItem, { kind: "text" }>;
export type Template = Extract<Sprite<number>, { kind: "template" }>;
/** Whose item it is, and its box before it is turned. */
export type NamedBox = Pick<TextItem, "name" | "x" | "y" | "width" | "height">;

type Open<T> = { -readonly [Key in keyof T]: T[Key] };
/** An item of a scene that is still being made. */
export type Item = Open<SceneItem>;

/** The scene that is being made. */
export interface Canvas {
  /** The view's corner in the area, with its offset. */
  readonly corner: Vector<number>;
  /** The object that the view follows, or -1. */
  readonly followed: number;
  readonly items: Item[];
}

/** Makes the scene of a game. It changes nothing in the state. */
export class Drawing {
  /** Where the view starts in the area, on one axis. */
  cameraOn: (axis: number) => number = () => 0;
  /** What is added to that, only to draw. */
  offsetOn: (axis: number) => number = () => 0;
  /** The object that the view follows, or -1. */
  followed: () => number = () => -1;
  /** Adds a puppet whose root is at x, y of the window. */
  drawPuppet: ((object: number, x: number, y: number, angle: number, items: SceneItem[]) => void) | undefined;
  /** Whether an object is drawn though it is not active. */
  isStill: ((object: number) => boolean) | undefined;
  /** One item for each line that shows. `whole` is the box of them all, which turns as one about its middle. */
  linesOfText: (template: Template, whole: NamedBox, angle: number, object: number, look: number) => TextItem[] =
    () => [];
  /** The index of the look that is drawn, or -1 for none. */
  lookShown: (object: number) => number = (object) => this.#objects.looks.indexOf(object);
  /** That look's sprite, with the present values of its numbers. */
  spriteShown: (object: number, look: number) => Sprite<number> = (object) => this.#objects.looks.spriteOf(object);
  /** For how many frames that look has played. */
  ticksShown: (object: number, look: number) => number = (object) => this.#objects.looks.ticksOf(object);
  /** The frame that a look shows, if it is of a sheet. */
  frameShown: ((object: number, index: number, look: Look) => Picture | undefined) | undefined;
  /** Adds the items of all that is in view, back to front. */
  drawObjects: (canvas: Canvas) => void = (canvas) =>
    this.forEachNear(canvas.corner.x, canvas.corner.y, (object) => this.drawInBox(object, canvas));
  readonly #objects: Objects;
  readonly #values: Values;

  constructor(objects: Objects, values: Values) {
    this.#objects = objects;
    this.#values = values;
  }

  draw(): Scene {
    const { definition, bodies, events } = this.#objects;
    const { width, height, background } = definition.window;
    const items: Item[] = [];
    const { awake, awakeCount } = bodies.wakefulness;
    for (let index = 0; index < awakeCount; index++) bodies.view.markMoved(awake[index]);
    events.whileDrawing(() =>
      this.#values.apart(() => {
        const [x, y] = [0, 1].map((axis) => this.cameraOn(axis) + this.offsetOn(axis));
        this.drawObjects({ corner: { x, y }, followed: this.followed(), items });
      }),
    );
    return { width, height, background: mixColors("#000000", background, alphaOf(background)), items };
  }

  /** Visits, in file order, at least each active or still object that shows in a view with that corner. */
  forEachNear(left: number, top: number, visit: (object: number) => void): void {
    const { definition, bodies } = this.#objects;
    const { width, height } = definition.window;
    bodies.view.forEachIn([left, top, left + width, top + height], (object) => {
      if (bodies.isActive(object) || this.isStill?.(object)) visit(object);
    });
  }

  /** Adds an object that is drawn where its box is, if that is in view. */
  drawInBox(object: number, { corner, followed, items }: Canvas): void {
    const { definition, bodies, looks, headings } = this.#objects;
    const { width, height } = definition.window;
    const flags = bodies.flagsOf(object);
    const x = bodies.positionOf(object, 0) - (flags & FIXED ? 0 : corner.x);
    const y = bodies.positionOf(object, 1) - (flags & FIXED ? 0 : corner.y);
    const isInView = x < width && y < height && x + bodies.sizeOf(object, 0) > 0 && y + bodies.sizeOf(object, 1) > 0;
    if (!isInView && !(flags & PUPPET)) return;
    const first = items.length;
    this.drawLook(object, looks.indexOf(object), looks.spriteOf(object), x, y, headings.angleOf(object), items);
    finishItems(items, first, 1, flags & FIXED || object === followed ? undefined : corner);
  }

  /** Adds a look in the middle of its object's box, whose corner is at `left`, `top`. Its colours may have alpha. A `tile` sprite draws itself instead. */
  drawLook(
    object: number,
    index: number,
    sprite: Sprite<number>,
    left: number,
    top: number,
    angle: number,
    items: Item[],
  ): void {
    const { definition, bodies, looks } = this.#objects;
    const { name } = definition.objects[object];
    const look = looks.lists[object][index];
    if (sprite.kind === "lines") {
      const box = looks.boxOf(object);
      for (const { from, to, thickness, color } of strokesOf(look, angle)) {
        const x = left + (box.width - look.width + thickness) / 2;
        const y = top + (box.height - look.height + thickness) / 2;
        items.push({
          kind: "line",
          name,
          x1: x + from.x,
          y1: y + from.y,
          x2: x + to.x,
          y2: y + to.y,
          thickness,
          color,
        });
      }
      return;
    }
    const { width, height } = look.turns || look.isLive ? spriteSize(sprite, definition.pictures) : look;
    const x = left + (bodies.sizeOf(object, 0) - width) / 2;
    const y = top + (bodies.sizeOf(object, 1) - height) / 2;
    if (sprite.kind === "puppet") {
      this.drawPuppet?.(object, x, y, angle, items);
      return;
    }
    if (sprite.kind === "template") {
      for (const line of this.linesOfText(sprite, { name, x, y, width, height }, angle, object, index))
        items.push({ ...line });
      return;
    }
    let item: Exclude<Item, { kind: "line" }>;
    if (sprite.kind === "rectangle" || sprite.kind === "circle") {
      item = { kind: sprite.kind, name, x, y, width, height, color: sprite.color };
    } else if (sprite.kind === "text" || sprite.kind === "number") {
      item = { kind: "text", name, x, y, width, height, text: textOf(sprite) ?? "", color: sprite.color };
      if (sprite.font) item.font = sprite.font;
    } else {
      let picture = look.picture ?? this.frameShown?.(object, index, look);
      picture ??= look.picture =
        sprite.kind === "bitmap"
          ? pictureOfBitmap(sprite)
          : pictureOfImage(definition.pictures[(sprite as Image).picture], (sprite as Image).flip);
      item = { kind: "picture", name, x, y, width, height, picture };
    }
    if (angle !== 0) item.angle = angle;
    items.push(item);
  }
}

/** Gives the items from `first` on their opacity, with their colours' alpha in it, and their scroll. A clear one is dropped. */
export function finishItems(items: Item[], first: number, opacity: number, scroll: Vector<number> | undefined): void {
  let kept = first;
  for (let at = first; at < items.length; at++) {
    const item = items[at];
    let alpha = opacity;
    if (item.kind !== "picture" && item.color.length > 7) {
      alpha *= alphaOf(item.color);
      item.color = item.color.slice(0, 7);
    }
    if (alpha < 1) item.opacity = alpha;
    if (scroll && (scroll.x !== 0 || scroll.y !== 0)) item.scroll = scroll;
    if (alpha > 0) items[kept++] = item;
  }
  if (kept < items.length) items.length = kept;
}
