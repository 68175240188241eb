import type { Box } from "@tagcade/model";
import { FLIPS_X, FLIPS_Y, TRANSPOSED, type Turned } from "./numbering.js";

/** Where a tile comes to lie. */
export interface Fit {
  /** All the room that it has. */
  readonly bounds: Box;
  /** Less than that, if it keeps its proportions. */
  readonly drawn: Box;
  readonly solid: Box | undefined;
}

/** Puts a tile in a box as Tiled does. The offset is stretched but never flipped, and a transposed tile keeps its bottom left corner. */
export function fit({ tileset, id, flags, cutting: { crop } }: Turned, room: Box): Fit {
  const stretch = [room.width / crop.width, room.height / crop.height] as const;
  const least = Math.min(...stretch);
  const [scaleX, scaleY] = tileset.keepsShape ? [least, least] : stretch;
  const turn = (box: Box): Box =>
    flags & TRANSPOSED ? { x: box.y, y: box.x, width: box.height, height: box.width } : box;
  const scale = ({ x, y, width, height }: Box): Box =>
    turn({ x: x * scaleX, y: y * scaleY, width: width * scaleX, height: height * scaleY });

  const outer = turn(room);
  const bounds = {
    x: room.x + tileset.offset.x * scaleX,
    y: room.y + tileset.offset.y * scaleY + (room.height - outer.height),
    width: outer.width,
    height: outer.height,
  };
  const { width, height } = tileset.keepsShape ? scale(crop) : outer;
  const drawn = { x: bounds.x + (outer.width - width) / 2, y: bounds.y + (outer.height - height) / 2, width, height };

  const own = tileset.details.get(id)?.solid;
  const part = own && scale(own);
  const solid = part && {
    ...part,
    x: drawn.x + (flags & FLIPS_X ? width - part.x - part.width : part.x),
    y: drawn.y + (flags & FLIPS_Y ? height - part.y - part.height : part.y),
  };
  return { bounds, drawn, solid };
}
