import type { Renderer, Scene } from "@tagcade/model";
import { createBackingStore } from "./drawing/backing-store.js";
import { type Canvas, contextOf } from "./drawing/canvas.js";
import { createCrowds } from "./drawing/crowds.js";
import { createPictures } from "./drawing/pictures.js";
import { shownScenes } from "./drawing/placement.js";
import { drawScene } from "./drawing/scene.js";

/** What `createCanvasRenderer` needs of a host that is not a browser. */
export interface CanvasRendererOptions {
  /** Makes a canvas to keep a picture in. By default an `OffscreenCanvas`. */
  readonly createCanvas?: (width: number, height: number) => Canvas;
}

/**
 * Draws scenes on a canvas, as big as they fit. An element keeps the size that CSS gives it, or else takes the
 * scene's, and is put back as it was on `dispose`. Any other canvas is never resized.
 *
 * @example
 * const renderer = createCanvasRenderer(document.querySelector("canvas"));
 * renderer.render(game.draw());
 */
export function createCanvasRenderer(canvas: Canvas, options: CanvasRendererOptions = {}): Renderer {
  const context = contextOf(canvas);
  const createCanvas = options.createCanvas ?? ((width, height) => new OffscreenCanvas(width, height));
  const pictures = createPictures(createCanvas);
  const drawCrowd = createCrowds(createCanvas);
  const element = canvas as HTMLCanvasElement;
  const view = "ownerDocument" in canvas ? element.ownerDocument.defaultView : null;
  const store = view && createBackingStore(element, view, draw);
  let scene: Scene | undefined;
  let isDisposed = false;

  function draw(): void {
    if (!scene || isDisposed) return;
    store?.fit(scene);
    drawScene(canvas, context, scene, pictures, drawCrowd);
    shownScenes.set(canvas, scene);
  }

  return {
    render(next) {
      scene = next;
      draw();
    },
    dispose() {
      if (!isDisposed) store?.dispose();
      isDisposed = true;
    },
  };
}
