import type { Scene } from "@tagcade/model";
import { type Canvas, createCanvasRenderer } from "@tagcade/renderer-canvas";
import { Failure } from "../errors/failure.js";

// The library is optional, so the build cannot lean on its types.
interface Library {
  createCanvas(width: number, height: number): Canvas & { encodeSync(format: "png"): Uint8Array };
}

const LIBRARY = "@napi-rs/canvas";

/** Gives a function that draws a scene as a PNG file, one pixel to one, with the browser's own renderer. */
export async function loadPainter(): Promise<(scene: Scene) => Uint8Array> {
  const { createCanvas }: Library = await import(LIBRARY).catch(() => {
    throw new Failure(`--png needs ${LIBRARY}, which did not load`, "Install Tagcade with its optional dependencies.");
  });
  return (scene) => {
    const canvas = createCanvas(Math.ceil(scene.width), Math.ceil(scene.height));
    const renderer = createCanvasRenderer(canvas, { createCanvas });
    renderer.render(scene);
    renderer.dispose();
    return canvas.encodeSync("png");
  };
}
