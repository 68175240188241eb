import { type Figures, microsecondsEach } from "../harness/trial.js";
import { FRAMES_A_LEG, HEIGHT, type Showing, WIDTH } from "../scenes/show.js";

export { showInKaplay } from "./kaplay.js";
export { showInPhaser } from "./phaser.js";
export { showInTagcade } from "./tagcade.js";

/** Engines are compared at this frame, when the sprites have turned back. */
const COMPARED = FRAMES_A_LEG + 3;

function checksumOf(canvas: HTMLCanvasElement): number {
  const copy = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d");
  copy?.drawImage(canvas, 0, 0);
  const bytes = copy?.getImageData(0, 0, WIDTH, HEIGHT).data;
  return bytes?.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0) ?? Number.NaN;
}

/** Gives a round: frames one after another, each finished before the next, with no wait for the display. */
export function roundOf({ canvas, advance, finish }: Showing): () => Figures {
  let frame = 0;
  function drawFrame(): void {
    advance(++frame);
    finish();
  }
  while (frame < COMPARED) drawFrame();
  const checksum = checksumOf(canvas);
  return () => ({ rate: 1e6 / microsecondsEach(drawFrame), checksum });
}
