import type { Picture, PictureItem } from "@tagcade/model";
import type { Box, Raster } from "./raster.js";
import { blend, pack, parseColor, type Rgb } from "./rgb.js";
import { offsetIn, type Stamp, shrink } from "./shrink.js";
import { isInside, turn } from "./turn.js";

/** Shrunken pictures, by id, size and angle. */
export type Stamps = Map<string, Stamp>;

type Plot = (x: number, y: number, rgb: Rgb, opacity: number) => void;

const MOST_STAMPS = 4096;

export function paintPicture(raster: Raster, box: Box, item: PictureItem, stamps: Stamps): void {
  const { picture, tint, angle: degrees = 0 } = item;
  const toward = tint ? parseColor(tint.color) : 0;
  const plot: Plot = (x, y, rgb, opacity) => raster.plot(x, y, tint ? blend(rgb, toward, tint.share) : rgb, opacity);
  if (box.width > picture.width || box.height > picture.height) {
    paintEnlarged(raster, box, degrees, picture, plot);
    return;
  }
  const key = `${box.width} ${box.height} ${degrees} ${picture.id}`;
  let stamp = stamps.get(key);
  if (!stamp) {
    if (stamps.size >= MOST_STAMPS) stamps.clear();
    stamp = shrink(picture, box.width, box.height, degrees);
    stamps.set(key, stamp);
  }
  const { bounds, colors, opacities } = stamp;
  const left = box.x + bounds.x;
  const top = box.y + bounds.y;
  raster.each({ ...bounds, x: left, y: top }, (x, y) => {
    const index = (y - top) * bounds.width + x - left;
    const opacity = opacities[index];
    if (opacity) plot(x, y, colors[index] ?? 0, opacity);
  });
}

function paintEnlarged(raster: Raster, box: Box, degrees: number, picture: Picture, plot: Plot): void {
  const { bounds, across, down } = turn(box, degrees);
  const { pixels } = picture;
  raster.each(bounds, (x, y) => {
    const u = across(x + 0.5, y + 0.5);
    const v = down(x + 0.5, y + 0.5);
    if (!isInside(u, v)) return;
    const at = offsetIn(picture, u, v);
    const alpha = pixels[at + 3];
    if (alpha) plot(x, y, pack(pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0), alpha / 255);
  });
}
