// Hand-made scenes, for tests of renderers.
import type { Picture, Scene, SceneItem } from "@tagcade/model";

type Color = Scene["background"];
type Box = readonly [x: number, y: number, width: number, height: number];

const boxed = ([x, y, width, height]: Box): Record<"x" | "y" | "width" | "height", number> & { name: string } => ({
  name: "thing",
  x,
  y,
  width,
  height,
});

/** By default ten scene pixels to each half-block pixel of an 80 by 24 terminal. */
export const sceneOf = (items: readonly SceneItem[], width = 800, height = 480): Scene => ({
  width,
  height,
  background: "#000000",
  items,
});

export const rectangleAt = (box: Box, color: Color = "#ffffff", angle = 0): SceneItem => ({
  kind: "rectangle",
  ...boxed(box),
  color,
  angle,
});

export const circleAt = (box: Box, color: Color = "#ffffff"): SceneItem => ({ kind: "circle", ...boxed(box), color });

export const lineAt = ([x1, y1, x2, y2]: readonly [number, number, number, number], thickness = 1): SceneItem => ({
  kind: "line",
  name: "drawing",
  x1,
  y1,
  x2,
  y2,
  thickness,
  color: "#ffffff",
});

export const textAt = (text: string, x: number, y: number, size = 20, color: Color = "#ffffff"): SceneItem => ({
  kind: "text",
  ...boxed([x, y, 0.5 * size * text.length, 0.75 * size]),
  text,
  color,
});

const PAINTS: Readonly<Record<string, readonly number[]>> = {
  "*": [255, 255, 255, 255],
  r: [255, 0, 0, 255],
  b: [0, 0, 255, 255],
};

/** A picture from rows of `*` (white), `r` (red), `b` (blue) and `.` (clear). */
export function pictureAt(box: Box, rows: readonly string[], angle = 0): SceneItem {
  const pixels = Uint8ClampedArray.from([...rows.join("")].flatMap((paint) => PAINTS[paint] ?? [0, 0, 0, 0]));
  const picture: Picture = { id: rows.join("/"), width: rows[0]?.length ?? 0, height: rows.length, pixels };
  return { kind: "picture", ...boxed(box), picture, angle };
}
