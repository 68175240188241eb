import { createWorld, play, type Scene, type WorldDefinition } from "@tagcade/core";
import { createCanvasRenderer } from "@tagcade/renderer-canvas";
import type { Figures } from "../harness/trial.js";
import { wind } from "../scenes/wind.js";

let drawn = 0;

export function start(definition: WorldDefinition): void {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
  const renderer = createCanvasRenderer(canvas);
  const render = (scene: Scene): void => {
    renderer.render(scene);
    drawn++;
  };
  play(createWorld(definition, { plugins: [wind] }), { renderer: { render, dispose: renderer.dispose } });
}

/** How many scenes reach the canvas in a second. */
export async function measure(): Promise<Figures> {
  const [before, begun] = [drawn, performance.now()];
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return { drawn: ((drawn - before) * 1000) / (performance.now() - begun) };
}
