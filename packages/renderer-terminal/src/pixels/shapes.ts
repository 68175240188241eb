import type { Box, Raster } from "./raster.js";
import type { Rgb } from "./rgb.js";
import { isInside, turn } from "./turn.js";

export function paintRectangle(raster: Raster, box: Box, degrees: number, rgb: Rgb): void {
  if (degrees === 0) {
    // Scenery is told apart from the background alone, or the things that it hides would show through as other inks.
    const isScenery = box.width >= raster.width || box.width * box.height > (raster.width * raster.height) / 10;
    if (isScenery && raster.opacity === 1) raster.clear(box);
    raster.each(box, (x, y) => raster.plot(x, y, rgb));
    return;
  }
  const { bounds, across, down } = turn(box, degrees);
  raster.each(bounds, (x, y) => {
    if (isInside(across(x + 0.5, y + 0.5), down(x + 0.5, y + 0.5))) raster.plot(x, y, rgb);
  });
}

/** Over scenery, a stripe far thinner than a pixel is half clear, or road markings would look as solid as the cars. */
export function paintHairline(raster: Raster, box: Box, rgb: Rgb): void {
  raster.each(box, (x, y) => raster.plot(x, y, rgb, raster.itemAt(x, y) < 0 ? 1 : 0.5));
}

export function paintEllipse(raster: Raster, box: Box, degrees: number, rgb: Rgb): void {
  // Drawn in by a little, so that a circle three pixels wide loses its corners.
  const radiusX = 0.5 - 0.1 / box.width;
  const radiusY = 0.5 - 0.1 / box.height;
  const { bounds, across, down } = turn(box, degrees);
  raster.each(bounds, (x, y) => {
    const u = (across(x + 0.5, y + 0.5) - 0.5) / radiusX;
    const v = (down(x + 0.5, y + 0.5) - 0.5) / radiusY;
    if (u * u + v * v <= 1) raster.plot(x, y, rgb);
  });
}
