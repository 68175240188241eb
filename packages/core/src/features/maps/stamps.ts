import { cosDegrees, type Stamp, sinDegrees } from "@tagcade/model";
import { tile } from "../../drawing/tile.js";
import { pictureOfCopies } from "../../pictures/tiles.js";
import { createBoxTree, type Edges, inStrips } from "./box-tree.js";
import { type Brush, itemOf, type PictureItem } from "./brush.js";

/** A picture that would be repeated more often than this is first made into a block, of about so many pixels a side. */
const MANY_COPIES = 4096;
const BLOCK = 128;

/** The upright box around a stamp, once it is turned. */
export function edgesOfStamp({ x, y, width, height, angle }: Stamp): Edges {
  if (!angle) return [x, y, x + width, y + height];
  const [sin, cos] = [Math.abs(sinDegrees(angle)), Math.abs(cosDegrees(angle))];
  const [across, down] = [(width * cos + height * sin - width) / 2, (width * sin + height * cos - height) / 2];
  return [x - across, y - down, x + width + across, y + height + down];
}

/** From 0 up to 360, as a scene has it. */
export const angleOf = ({ angle = 0 }: Stamp): number => ((angle % 360) + 360) % 360;

const isAcross = ({ repeats }: Stamp): boolean => repeats === "all" || repeats === "horizontal";
const isDown = ({ repeats }: Stamp): boolean => repeats === "all" || repeats === "vertical";

function reachOf(stamp: Stamp): Edges {
  const [left, top, right, bottom] = edgesOfStamp(stamp);
  const [across, down] = [isAcross(stamp) ? Infinity : 0, isDown(stamp) ? Infinity : 0];
  return [left - across, top - down, right + across, bottom + down];
}

/** Makes a tiny picture larger by repeating it, so that it takes few items to fill the window. */
function gather(item: PictureItem, stamp: Stamp, { window }: Brush): void {
  const across = isAcross(stamp) ? window.width / item.width : 1;
  const down = isDown(stamp) ? window.height / item.height : 1;
  if (across * down <= MANY_COPIES || item.angle) return;
  const columns = Math.ceil(Math.min(across, BLOCK / item.picture.width));
  const rows = Math.ceil(Math.min(down, BLOCK / item.picture.height));
  item.picture = pictureOfCopies(item.picture, columns, rows);
  item.width *= columns;
  item.height *= rows;
}

/** Gives what draws those of some stamps that show. One that repeats makes at most about `mostCopies` items. */
export function createStampPainter(stamps: readonly Stamp[], mostCopies: number): (brush: Brush) => void {
  const reaches = stamps.map(reachOf);
  const find = createBoxTree(inStrips(stamps), (index) => reaches[index]);

  function drawStamp(brush: Brush, stamp: Stamp): void {
    const { width, height, repeats } = stamp;
    const opacity = brush.opacity * (stamp.opacity ?? 1);
    if (opacity === 0 || width === 0 || height === 0) return;
    const picture = brush.palette.pictureOf(stamp.tile, brush.time);
    const item = itemOf(brush, picture, opacity, brush.x + stamp.x, brush.y + stamp.y, width, height);
    const angle = angleOf(stamp);
    if (angle !== 0) item.angle = angle;
    if (!repeats) {
      brush.items.push(item);
      return;
    }
    gather(item, stamp, brush);
    const bounds = { left: item.x, top: item.y, width: item.width, height: item.height };
    tile([item], bounds, repeats, brush.window, mostCopies, brush.items);
  }

  return (brush) => {
    const [left, top] = [-brush.x, -brush.y];
    const [right, bottom] = [left + brush.window.width, top + brush.window.height];
    for (const index of find([left, top, right, bottom])) {
      const edges = reaches[index];
      if (edges[0] < right && edges[1] < bottom && edges[2] > left && edges[3] > top) drawStamp(brush, stamps[index]);
    }
  };
}
