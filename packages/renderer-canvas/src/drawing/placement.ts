import type { Scene } from "@tagcade/model";
import type { Canvas } from "./canvas.js";

/** Where a scene stands on a canvas, in the canvas's own pixels. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The scene that each canvas shows. It is how an input, given only the canvas, knows what the pointer is over. */
export const shownScenes = new WeakMap<object, Scene>();

/** As big as fits, in the middle. */
export function placeScene(canvas: Canvas, scene: Scene): Placement {
  const scale = Math.min(canvas.width / scene.width, canvas.height / scene.height);
  // A canvas of the scene's shape, but for rounding, is filled.
  const fit = (length: number, room: number): number => (room - length < 1.5 ? room : Math.round(length));
  const width = fit(scene.width * scale, canvas.width);
  const height = fit(scene.height * scale, canvas.height);
  return { left: (canvas.width - width) >> 1, top: (canvas.height - height) >> 1, width, height };
}
