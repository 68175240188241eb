import type { Box } from "@tagcade/model";
import { LARGEST, type Part } from "../syntax/part.js";

/** A rectangle of a tile layer, in cells of the map, and the part that has its data. */
export interface Chunk extends Box {
  readonly holder: Part;
}

/** The whole of a finite layer is one chunk. A layer with no data has none. */
export function chunksOf(layer: Part, map: Part): Chunk[] {
  const [left, top] = [layer.whole("x", -LARGEST, 0), layer.whole("y", -LARGEST, 0)];
  const chunks = layer.parts("chunks").map((chunk): Chunk => {
    const [x, y] = [chunk.whole("x", -LARGEST, 0), chunk.whole("y", -LARGEST, 0)];
    const holder = chunk.at(`chunk at ${x}, ${y}`);
    return { holder, x: left + x, y: top + y, width: holder.whole("width", 0), height: holder.whole("height", 0) };
  });
  const { data } = layer.fields;
  const isBlank = Array.isArray(data) ? data.length === 0 : !/\S/.test(layer.text("data"));
  if (chunks.length > 0 || (isBlank && map.flag("infinite"))) return chunks;
  if (data === undefined) return [];
  return [
    {
      holder: layer,
      x: left + layer.whole("startx", -LARGEST, 0),
      y: top + layer.whole("starty", -LARGEST, 0),
      width: layer.whole("width", 0, map.whole("width", 0, 0)),
      height: layer.whole("height", 0, map.whole("height", 0, 0)),
    },
  ];
}
