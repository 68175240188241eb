import type { Scene, Size } from "@tagcade/model";
import { type Canvas, createCanvasRenderer } from "@tagcade/renderer-canvas";
import { Failure } from "../errors/failure.js";

// The library is optional, so the build cannot lean on its types.
interface Library {
  createCanvas(width: number, height: number): Canvas & { encodeSync(format: "png"): Uint8Array; data(): Uint8Array };
}

const LIBRARY = "@napi-rs/canvas";

/** A drawn scene. */
export interface Bitmap extends Size {
  /** Red, green, blue and alpha, a pixel to an element. */
  readonly pixels: Uint32Array;
}

/** Draws the scenes of one run, one pixel to one, with the browser's own renderer. */
export interface Painter {
  png(scene: Scene): Uint8Array;
  bitmap(scene: Scene): Bitmap;
}

/** `flag` is the one that needs it. */
export async function loadPainter(flag: string): Promise<Painter> {
  const { createCanvas }: Library = await import(LIBRARY).catch(() => {
    throw new Failure(
      `${flag} needs ${LIBRARY}, which did not load`,
      "Install Tagcade with its optional dependencies.",
    );
  });
  const canvas = createCanvas(1, 1);
  const renderer = createCanvasRenderer(canvas, { createCanvas });
  function paint(scene: Scene): typeof canvas {
    // Sizing it also drops the library's record of all that was drawn before.
    Object.assign(canvas, { width: Math.ceil(scene.width), height: Math.ceil(scene.height) });
    renderer.render(scene);
    return canvas;
  }
  return {
    png: (scene) => paint(scene).encodeSync("png"),
    bitmap(scene) {
      const pixels = new Uint32Array(new Uint8Array(paint(scene).data()).buffer);
      return { width: canvas.width, height: canvas.height, pixels };
    },
  };
}
