import Phaser from "phaser";
import { BACKGROUND, CELL, HEIGHT, SHEET, type Show, type Showing, WIDTH } from "../scenes/show.js";
import { drawCells } from "./cells.js";

/** A Blitter is its quickest way to draw many pictures. It beats its own tilemap layers, even when they are culled. */
function addBlitter(scene: Phaser.Scene, show: Show): (frame: number) => void {
  const blitter = scene.add.blitter(0, 0, "art");
  const cells = Array.from({ length: SHEET * SHEET }, (_, cell) => scene.textures.getFrame("art", cell));
  const bobs: Phaser.GameObjects.Bob[] = [];
  return (frame) => {
    let used = 0;
    drawCells(show, frame, (cell, x, y) => {
      bobs[used] ??= blitter.create(0, 0);
      const bob = bobs[used++] as Phaser.GameObjects.Bob;
      bob.setPosition(x, y).setFrame(cells[cell]).setVisible(true);
    });
    for (const spare of bobs.slice(used)) spare.setVisible(false);
  };
}

export async function showInPhaser(show: Show): Promise<Showing> {
  const image = Object.assign(new Image(), { src: show.art });
  await image.decode();
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      width: WIDTH,
      height: HEIGHT,
      backgroundColor: BACKGROUND,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      scene: {
        create(this: Phaser.Scene) {
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  game.loop.stop();
  scene.textures.addSpriteSheet("art", image, { frameWidth: CELL, frameHeight: CELL });
  const move = addBlitter(scene, show);
  return {
    canvas: game.canvas,
    advance(frame) {
      move(frame);
      game.step((frame * 1000) / 60, 1000 / 60);
    },
    finish: () => game.canvas.getContext("2d")?.getImageData(0, 0, 1, 1),
  };
}
