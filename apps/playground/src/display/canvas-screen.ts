import { type CanvasInputOptions, createCanvasInput, createCanvasRenderer } from "@tagcade/renderer-canvas";
import { byId, make } from "../page/dom.js";
import type { Screen } from "./screen.js";

export function openCanvas(parent: HTMLElement, definition: CanvasInputOptions["definition"]): Screen {
  const canvas = make("canvas", { role: "application", ariaLabel: "Game" });
  parent.append(canvas);
  const renderer = createCanvasRenderer(canvas);
  const input = createCanvasInput(canvas, { touchButtons: byId("touch-buttons"), definition });
  return {
    renderer,
    input,
    picture: canvas,
    focus: () => canvas.focus({ preventScroll: true }),
    dispose() {
      input.dispose();
      renderer.dispose();
      canvas.remove();
    },
  };
}
