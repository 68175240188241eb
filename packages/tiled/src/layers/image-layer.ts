import type { Vector } from "@tagcade/model";
import type { Part } from "../syntax/part.js";
import { shifted } from "../tiles/boxes.js";
import { pictureOf } from "../tiles/pictures.js";
import type { Content, Reading } from "./reading.js";

export async function readImageLayer(layer: Part, offset: Vector<number>, { palette }: Reading): Promise<Content> {
  const picture = await pictureOf(layer);
  if (!picture) return { things: [] };
  const [across, down] = [layer.flag("repeatx"), layer.flag("repeaty")];
  const repeats = across ? (down ? "all" : "horizontal") : down ? "vertical" : undefined;
  const box = shifted(picture.crop, offset.x, offset.y);
  const tile = palette.addPicture(picture, layer);
  return { things: [{ box, stamp: { ...box, tile, ...(repeats && { repeats }) }, isScenery: true }] };
}
