import { ink, oneOf, optional, record, type Shape } from "./shape.js";
import { lengthOf } from "./sprite-shape.js";

export function drawShape(live: Shape): Shape {
  const one = optional(live);
  const pair = optional(record({ x: live, y: live }));
  return record({
    opacity: one,
    mirror: one,
    zoom: pair,
    angle: one,
    pivot: pair,
    offset: pair,
    tint: optional(ink),
    glow: one,
    depth: one,
    parallax: pair,
    tile: optional(oneOf("horizontal", "vertical", "all")),
  });
}

export function hitboxShape(value: Shape): Shape {
  const length = lengthOf(value);
  const [round, square] = [record({ radius: length }), record({ width: length, height: length })];
  return record({ offset: optional(record({ x: value, y: value })) }, (box) => ("radius" in box ? round : square)(box));
}
