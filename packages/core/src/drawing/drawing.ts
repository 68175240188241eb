import { type Scene, type SceneItem, type Sprite, spriteSize } from "@tagcade/model";
import { FIXED, PUPPET } from "../bodies/fields.js";
import { textOf } from "../objects/looks.js";
import type { Objects } from "../objects/objects.js";
import { strokesOf } from "../objects/strokes.js";
import { pictureOfBitmap, pictureOfImage } from "../pictures/pictures.js";

export type TextItem = Extract<SceneItem, { kind: "text" }>;
export type Template = Extract<Sprite<number>, { kind: "template" }>;
/** Whose item it is, and its box before it is turned. */
export type NamedBox = Pick<TextItem, "name" | "x" | "y" | "width" | "height">;

/** Makes the scene of a game. It changes nothing in the state. */
export class Drawing {
  /** Where the view starts in the area, on one axis. */
  cameraOn: (axis: number) => number = () => 0;
  /** What is added to that, only to draw. */
  offsetOn: (axis: number) => number = () => 0;
  /** The object that the view follows, or -1. */
  followed: () => number = () => -1;
  /** Adds a puppet whose root is at x, y of the window. */
  drawPuppet: ((object: number, x: number, y: number, items: SceneItem[]) => void) | undefined;
  /** Whether an object is drawn though it is not active. */
  isStill: ((object: number) => boolean) | undefined;
  /** One item for each line that shows. `whole` is the box of them all, which turns as one about its middle. */
  linesOfText: (template: Template, whole: NamedBox, angle: number, object: number, look: number) => TextItem[] =
    () => [];
  readonly #objects: Objects;

  constructor(objects: Objects) {
    this.#objects = objects;
  }

  /** The active and the still objects that are in view, in file order. */
  draw(): Scene {
    const { definition, bodies } = this.#objects;
    const { width, height, background } = definition.window;
    const items: SceneItem[] = [];
    const [left, top] = [this.cameraOn(0), this.cameraOn(1)];
    const { awake, awakeCount } = bodies.wakefulness;
    for (let index = 0; index < awakeCount; index++) bodies.view.markMoved(awake[index]);
    bodies.view.forEachIn([left, top, left + width, top + height], (object) => {
      if (!bodies.isActive(object) && !this.isStill?.(object)) return;
      const flags = bodies.flagsOf(object);
      const x = bodies.positionOf(object, 0) - (flags & FIXED ? 0 : left);
      const y = bodies.positionOf(object, 1) - (flags & FIXED ? 0 : top);
      if (flags & PUPPET) this.drawPuppet?.(object, x, y, items);
      else if (x < width && y < height && x + bodies.sizeOf(object, 0) > 0 && y + bodies.sizeOf(object, 1) > 0)
        drawSprite(this, this.#objects, object, x, y, items);
    });
    return { width, height, background, items };
  }
}

function drawSprite(
  drawing: Drawing,
  objects: Objects,
  object: number,
  left: number,
  top: number,
  items: SceneItem[],
): void {
  const { definition, bodies, looks, headings } = objects;
  const { name } = definition.objects[object];
  const look = looks.lookOf(object);
  const sprite = looks.spriteOf(object);
  const angle = headings.angleOf(object);
  if (sprite.kind === "puppet") return;
  if (sprite.kind === "lines") {
    for (const { from, to, thickness, color } of strokesOf(look, angle)) {
      const [x, y] = [left + thickness / 2, top + thickness / 2];
      items.push({ kind: "line", name, x1: x + from.x, y1: y + from.y, x2: x + to.x, y2: y + to.y, thickness, color });
    }
    return;
  }
  const { width, height } = spriteSize(sprite, definition.pictures);
  // A sprite that turns stands in the middle of its square.
  const x = left + (bodies.sizeOf(object, 0) - width) / 2;
  const y = top + (bodies.sizeOf(object, 1) - height) / 2;
  if (sprite.kind === "template") {
    for (const line of drawing.linesOfText(sprite, { name, x, y, width, height }, angle, object, looks.indexOf(object)))
      items.push(line);
    return;
  }
  let item: Exclude<SceneItem, { kind: "line" }>;
  if (sprite.kind === "rectangle" || sprite.kind === "circle") {
    item = { kind: sprite.kind, name, x, y, width, height, color: sprite.color };
  } else if (sprite.kind === "text" || sprite.kind === "number") {
    item = { kind: "text", name, x, y, width, height, text: textOf(sprite) ?? "", color: sprite.color };
  } else {
    look.picture ??=
      sprite.kind === "bitmap"
        ? pictureOfBitmap(sprite)
        : pictureOfImage(definition.pictures[sprite.picture], sprite.flip);
    item = { kind: "picture", name, x, y, width, height, picture: look.picture };
  }
  items.push(angle === 0 ? item : { ...item, angle });
}
