import type { LineItem, PictureItem, SceneItem } from "@tagcade/model";
import { type Box, type Brush, placeOf, wholePixel } from "./brush.js";
import { drawText } from "./text.js";
import type { Tiling } from "./tiling.js";

/**
 * In the canvas's pixels. Where the middle of a canvas's pixel falls just between two of a picture's, the one that it
 * gets hangs on rounding errors, which change as the picture moves. Leaving this sliver out settles every such tie.
 */
export const SLIVER = 0.093;

/** The whole pixels that a side of a picture takes: as many wherever it stands, or it would shimmer as it moves. */
export const pixelsAcross = (length: number): number => Math.max(1, Math.ceil(length - 1e-6));

export function drawItem(brush: Brush, item: Exclude<SceneItem, LineItem>, tiling: Tiling): void {
  if (!(item.width > 0 && item.height > 0)) return;
  const { context, scaleX, scaleY } = brush;
  const x = placeOf(item.x, scaleX, item.scroll?.x);
  const y = placeOf(item.y, scaleY, item.scroll?.y);
  const width = Math.max(1, item.width * scaleX);
  const height = Math.max(1, item.height * scaleY);
  const box = { x, y, width, height };
  brush.setOpacity(item.opacity);
  if (item.angle) brush.setTurn(box, item.angle);
  else brush.setUpright();
  if (item.kind === "picture") {
    drawPicture(brush, item, box, tiling);
  } else if (item.kind === "rectangle") {
    brush.setColor(item.color);
    // Whole pixels keep edges sharp, and leave no seam between neighbours.
    const [left, top] = [wholePixel(x), wholePixel(y)];
    if (item.angle) context.fillRect(x, y, width, height);
    else context.fillRect(left, top, wholePixel(x + width) - left, wholePixel(y + height) - top);
  } else if (item.kind === "circle" || item.kind === "ellipse") {
    brush.setColor(item.color);
    context.beginPath();
    context.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
    context.fill();
  } else if (item.kind === "text") {
    brush.setColor(item.color);
    drawText(brush, item, box);
  }
}

function drawPicture({ context, pictures }: Brush, item: PictureItem, box: Box, tiling: Tiling): void {
  const { picture, angle } = item;
  const { image, isOpaque } = pictures.imageOf(picture, item.tint);
  const left = angle ? box.x : wholePixel(box.x);
  const top = angle ? box.y : wholePixel(box.y);
  const width = pixelsAcross(box.width);
  const height = pixelsAcross(box.height);
  let [across, down] = [width, height];
  if (!angle && (item.opacity !== undefined || !isOpaque)) {
    // That size may reach a pixel into the next tile, which would show as a seam where both can be seen through.
    const [roomX, roomY] = [wholePixel(box.x + box.width) - left, wholePixel(box.y + box.height) - top];
    if (roomX < width && tiling.goesOn(item, "x")) across = roomX;
    if (roomY < height && tiling.goesOn(item, "y")) down = roomY;
  }
  if (across === width && down === height && width % picture.width === 0 && height % picture.height === 0) {
    context.drawImage(image, left, top, width, height);
  } else {
    const stepX = picture.width / (width + SLIVER);
    const stepY = picture.height / (height + SLIVER);
    context.drawImage(image, SLIVER * stepX, SLIVER * stepY, across * stepX, down * stepY, left, top, across, down);
  }
}
