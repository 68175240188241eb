import type { DepthScene, Renderer } from "@tagcade/model";
import { WebGLRenderer } from "three";
import { NoWebGLError } from "./no-webgl-error.js";
import { createStage, type Stage } from "./stage/stage.js";
import { watchSize } from "./view/canvas-size.js";
import { listenForClicks } from "./view/clicks.js";
import { createFraming, type Framing } from "./view/framing.js";
import { createOrbit } from "./view/orbit.js";
import { pick } from "./view/pick.js";

/** What `createThreeRenderer` tells its page. */
export interface ThreeRendererOptions {
  /** A click gives the path of the joint under it, and its index in the world's `parts`, or nothing. A path must stay text. */
  readonly onPick?: (joint: { readonly path: string; readonly part: number } | undefined) => void;
}

/** Draws worlds, and no games: its `render` throws. */
export interface ThreeRenderer extends Renderer {
  renderInDepth(scene: DepthScene): void;
}

/**
 * Draws worlds in three dimensions, on a canvas that has no other context. The canvas keeps the size that CSS gives it,
 * or else its own, or else is 800 by 480. Throws a `NoWebGLError` if it cannot.
 *
 * @example
 * play(createWorld(definition), { renderer: createThreeRenderer(document.querySelector("canvas")) });
 */
export function createThreeRenderer(canvas: HTMLCanvasElement, { onPick }: ThreeRendererOptions = {}): ThreeRenderer {
  // The buffer is kept so that the canvas can be read or saved at any time, as a flat one can.
  const context = canvas.getContext("webgl2", { antialias: true, preserveDrawingBuffer: true });
  if (!context || context.isContextLost()) throw new NoWebGLError();
  const size = watchSize(canvas, drawNow);
  const gl = new WebGLRenderer({ canvas, context });
  gl.shadowMap.enabled = true;
  const orbit = createOrbit(canvas, drawSoon);
  const listening = new AbortController();
  const { signal } = listening;
  let shown: { scene: DepthScene; readonly stage: Stage; readonly framing: Framing } | undefined;
  let request = 0;

  function drawNow(): void {
    cancelAnimationFrame(request);
    request = 0;
    if (!shown) return;
    const { stage, framing } = shown;
    const [width, height] = size.inPixels();
    if (canvas.width !== width || canvas.height !== height) gl.setSize(width, height, false);
    // The view glides on by itself, since a paused world gives no more frames.
    if (framing.glide(performance.now())) drawSoon();
    orbit.aim(framing.box, width / height, stage.scenery);
    stage.arrange(framing.box, orbit.camera);
    gl.setViewport(0, 0, width, height);
    gl.render(stage.scene, orbit.camera);
  }

  function drawSoon(): void {
    request ||= requestAnimationFrame(drawNow);
  }

  canvas.addEventListener("webglcontextrestored", drawSoon, { signal });
  listenForClicks(canvas, signal, (x, y) => {
    if (!shown) return;
    const part = pick(shown.stage.figures, orbit.camera, canvas, x, y);
    onPick?.(part === undefined ? undefined : { path: shown.scene.paths[part], part });
  });

  return {
    render() {
      throw new TypeError("The three.js renderer draws worlds, through renderInDepth, and no games.");
    },
    renderInDepth(scene) {
      if (signal.aborted) return;
      if (shown?.scene.world !== scene.world) {
        shown?.stage.dispose();
        const stage = createStage(scene, drawSoon);
        shown = { scene, stage, framing: createFraming(stage.figures.room(), stage.figures.travels) };
      }
      shown.scene = scene;
      shown.stage.figures.pose(scene.frames);
      shown.framing.hold(shown.stage.figures.bounds);
      drawNow();
    },
    dispose() {
      if (signal.aborted) return;
      listening.abort();
      cancelAnimationFrame(request);
      shown?.stage.dispose();
      shown = undefined;
      orbit.dispose();
      gl.resetState();
      gl.dispose();
      // A page may have only a few contexts. One whose canvas is still in the page may be wanted again.
      if (!canvas.isConnected) context.getExtension("WEBGL_lose_context")?.loseContext();
      size.dispose();
    },
  };
}
