import type { Draw } from "@tagcade/model";
import type { Value } from "../../definition/compile-expression.js";
import { compileLive } from "../../drawing/live.js";
import type { Values } from "../../values/values.js";

/** A value of a `<draw>`, which is a plain number where it is absent or known. */
export type Setting = number | Value;

export const read = (setting: Setting, object: number): number =>
  typeof setting === "number" ? setting : setting(object);

/** A `<draw>`, compiled for one role. */
export interface Style {
  readonly opacity: Setting;
  readonly mirror: Setting;
  readonly zoomX: Setting;
  readonly zoomY: Setting;
  readonly angle: Setting;
  readonly pivotX: Setting;
  readonly pivotY: Setting;
  readonly offsetX: Setting;
  readonly offsetY: Setting;
  readonly tint: string;
  readonly glow: Setting;
  /** NaN where it gives none. */
  readonly depth: Setting;
  readonly parallaxX: Setting;
  readonly parallaxY: Setting;
  readonly tile: Draw["tile"];
}

export function compileStyle(values: Values, draw: Draw, sample: number, isFixed: boolean): Style {
  const setting = (live: Draw["opacity"], usual: number): Setting => {
    const known = live?.value ?? usual;
    return typeof known === "number" ? known : compileLive(values, live, sample, usual);
  };
  return {
    opacity: setting(draw.opacity, 1),
    mirror: setting(draw.mirror, 0),
    zoomX: setting(draw.zoom?.x, 1),
    zoomY: setting(draw.zoom?.y, 1),
    angle: setting(draw.angle, 0),
    pivotX: setting(draw.pivot?.x, 0.5),
    pivotY: setting(draw.pivot?.y, 0.5),
    offsetX: setting(draw.offset?.x, 0),
    offsetY: setting(draw.offset?.y, 0),
    tint: draw.tint ?? "#ffffff",
    glow: setting(draw.glow, 0),
    depth: setting(draw.depth, Number.NaN),
    parallaxX: setting(draw.parallax?.x, isFixed ? 0 : 1),
    parallaxY: setting(draw.parallax?.y, isFixed ? 0 : 1),
    tile: draw.tile,
  };
}
