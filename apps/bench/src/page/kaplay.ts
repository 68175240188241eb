import kaplay from "kaplay";
import { BACKGROUND, HEIGHT, SHEET, type Show, type Showing, WIDTH } from "../scenes/show.js";
import { type DrawCell, drawCells } from "./cells.js";

/** It uses `drawSprite`, which spares it an object for each picture. */
export async function showInKaplay(show: Show): Promise<Showing> {
  // Kaplay has no call that runs one frame, so this takes the place of the display.
  let runFrame: FrameRequestCallback | undefined;
  let time = 0;
  window.requestAnimationFrame = (callback) => {
    runFrame = callback;
    return 0;
  };
  const canvas = document.body.appendChild(document.createElement("canvas"));
  // A canvas keeps the first context that it is asked for. Kaplay's own would smooth edges, which is slower.
  const gl = canvas.getContext("webgl", { antialias: false, depth: true, stencil: true, preserveDrawingBuffer: true });
  if (!gl) throw new Error("This Chromium has no WebGL, which Kaplay needs.");
  const k = kaplay({ canvas, width: WIDTH, height: HEIGHT, background: BACKGROUND, global: false, debug: false });
  const sprite = await k.loadSprite("art", show.art, { sliceX: SHEET, sliceY: SHEET });
  const draw: DrawCell = (cell, x, y) => k.drawSprite({ sprite, frame: cell, pos: k.vec2(x, y) });
  let shown = 0;
  k.onDraw(() => drawCells(show, shown, draw));
  return {
    canvas,
    advance(frame) {
      shown = frame;
      time += 1000 / 60;
      runFrame?.(time);
    },
    finish: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)),
  };
}
