import { createThreeRenderer, NoWebGLError } from "@tagcade/renderer-three";
import { make } from "../page/dom.js";
import type { Picked } from "./pick.js";
import type { Screen } from "./screen.js";

/** A world in depth, or nothing if the browser has no WebGL. `onPick` is given a joint that is clicked. */
export function openThree(parent: HTMLElement, onPick: (joint: Picked) => void): Screen | undefined {
  const canvas = make("canvas", { role: "img", ariaLabel: "World, in depth", tabIndex: 0 });
  try {
    const renderer = createThreeRenderer(canvas, {
      onPick: (joint) => joint && onPick({ name: joint.path, part: joint.part }),
    });
    parent.append(canvas);
    return {
      renderer,
      picture: canvas,
      focus: () => canvas.focus({ preventScroll: true }),
      dispose() {
        // Out of the page, it gives up its context too.
        canvas.remove();
        renderer.dispose();
      },
    };
  } catch (error) {
    if (error instanceof NoWebGLError) return undefined;
    throw error;
  }
}
