import { createGame, type GameDefinition } from "@tagcade/core";
import { createCanvasRenderer } from "@tagcade/renderer-canvas";
import type { Showing } from "../scenes/show.js";

export function showInTagcade(definition: GameDefinition): Showing {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const renderer = createCanvasRenderer(canvas);
  const game = createGame(definition);
  return {
    canvas,
    advance() {
      game.step();
      renderer.render(game.draw());
    },
    finish: () => canvas.getContext("2d")?.getImageData(0, 0, 1, 1),
  };
}
