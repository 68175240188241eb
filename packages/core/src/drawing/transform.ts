import { cosDegrees, type Picture, sinDegrees } from "@tagcade/model";
import { cut } from "../pictures/pictures.js";
import type { Item } from "./drawing.js";

const mirrored = new WeakMap<Picture, Picture>();

function mirrorOf(picture: Picture): Picture {
  let other = mirrored.get(picture);
  if (!other) {
    other = cut(picture, 0, 0, picture, "horizontal");
    mirrored.set(picture, other);
  }
  return other;
}

const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Scales about the origin, then turns about it, and then moves it. One serves for object after object. */
export class Transform {
  /** Below 0, it also mirrors. */
  zoomX = 1;
  zoomY = 1;
  /** Where the origin ends up. */
  x = 0;
  y = 0;
  angle = 0;
  sin = 0;
  cos = 1;

  /** It leaves the origin where it is. */
  set(zoomX: number, zoomY: number, angle: number): void {
    this.zoomX = zoomX;
    this.zoomY = zoomY;
    this.angle = angle;
    this.sin = angle === 0 ? 0 : sinDegrees(angle);
    this.cos = angle === 0 ? 1 : cosDegrees(angle);
    this.x = this.y = 0;
  }

  xOf(x: number, y: number): number {
    return this.x + x * this.zoomX * this.cos - y * this.zoomY * this.sin;
  }

  yOf(x: number, y: number): number {
    return this.y + x * this.zoomX * this.sin + y * this.zoomY * this.cos;
  }

  /** The size of the upright box around a box that has been through it. */
  widthOf(width: number, height: number): number {
    return Math.abs(width * this.zoomX * this.cos) + Math.abs(height * this.zoomY * this.sin);
  }

  heightOf(width: number, height: number): number {
    return Math.abs(width * this.zoomX * this.sin) + Math.abs(height * this.zoomY * this.cos);
  }

  /** Changes the items from `first` on. */
  apply(items: Item[], first: number): void {
    for (let at = first; at < items.length; at++) {
      const item = items[at];
      if (item.kind === "line") this.#applyToLine(item);
      else items[at] = this.#applyToBox(item);
    }
  }

  #applyToLine(line: Extract<Item, { kind: "line" }>): void {
    const { x1, y1, x2, y2 } = line;
    const [across, down] = [Math.abs(this.zoomX), this.zoomY];
    const stretch = lengthOf((x2 - x1) * across, (y2 - y1) * down) / lengthOf(x2 - x1, y2 - y1);
    // Its area grows by both zooms, and what its length does not take of that is its thickness's.
    line.thickness *= across === down ? down : stretch > 0 ? (across * down) / stretch : Math.sqrt(across * down);
    line.x1 = this.xOf(x1, y1);
    line.y1 = this.yOf(x1, y1);
    line.x2 = this.xOf(x2, y2);
    line.y2 = this.yOf(x2, y2);
  }

  #applyToBox(box: Exclude<Item, { kind: "line" }>): Item {
    const { zoomX, zoomY } = this;
    const { angle: own = 0 } = box;
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    if (own === 0) {
      box.width *= Math.abs(zoomX);
      box.height *= zoomY;
    } else {
      // A scene has no slanted box, so one that was already turned keeps its right angles.
      const [sin, cos] = [sinDegrees(own), cosDegrees(own)];
      box.width *= lengthOf(cos * zoomX, sin * zoomY);
      box.height *= lengthOf(sin * zoomX, cos * zoomY);
    }
    box.x = this.xOf(x, y) - box.width / 2;
    box.y = this.yOf(x, y) - box.height / 2;
    const angle = (this.angle + (zoomX < 0 ? -own : own)) % 360;
    if (angle !== 0 || own !== 0) box.angle = (angle + 360) % 360;
    if (zoomX < 0 && box.kind === "picture") box.picture = mirrorOf(box.picture);
    if (zoomX < 0 && box.kind === "text") box.mirror = true;
    return box.kind === "circle" && box.width !== box.height ? { ...box, kind: "ellipse" } : box;
  }
}
