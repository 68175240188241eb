import type { Renderer, WorldDefinition } from "@tagcade/model";
import { createThreeRenderer, NoWebGLError } from "@tagcade/renderer-three";
import type { Starter } from "../play/run.js";

const HINT = "Drag to turn, scroll or pinch to zoom, and click a joint for its name.";
const NO_WEBGL = "This browser has no WebGL, so the world is drawn in two dimensions.";

/**
 * Makes the page of `openView` draw the worlds that `starter` starts in depth. It wraps a starter, so that no other page holds
 * a byte for it.
 */
export function inDepth<D = WorldDefinition>(starter: Starter<D>): Starter<D> {
  let screen: { readonly renderer: Renderer | undefined } | undefined;
  return (setup, host, begin) =>
    starter(setup, host, (played) => {
      const session = begin(played);
      // Not sooner, since the view must have found the flat canvas.
      screen ??= { renderer: openScreen() };
      if (screen.renderer) session.use(screen);
      return session;
    });
}

/** The page's canvas is flat for good, so another takes its place. With no WebGL it stays. */
function openScreen(): Renderer | undefined {
  const flat = document.getElementById("screen") as HTMLCanvasElement;
  const caption = Object.assign(document.createElement("p"), { id: "caption", role: "status", hidden: true });
  caption.style.cssText = `position: absolute; inset: 8px auto auto 8px; max-width: 80%; margin: 0; padding: 4px 10px;
    border-radius: 6px; background: #181c2bd9; color: #c9cee0; overflow-wrap: anywhere; pointer-events: none`;
  const say = (text: string): unknown => Object.assign(caption, { hidden: text === "", textContent: text });
  const canvas = Object.assign(document.createElement("canvas"), { id: flat.id });
  canvas.setAttribute("aria-labelledby", "title");
  canvas.style.cssText = "width: 100cqw; height: 100cqh";
  flat.after(caption);
  try {
    const renderer = createThreeRenderer(canvas, { onPick: (joint) => say(joint?.path ?? "") });
    flat.replaceWith(canvas);
    // The view writes the footer only when the keys differ from these, and a world has none.
    const footer = document.getElementById("keys") as HTMLElement;
    footer.dataset.keys = "";
    footer.textContent = HINT;
    return renderer;
  } catch (error) {
    if (!(error instanceof NoWebGLError)) throw error;
    say(NO_WEBGL);
    return undefined;
  }
}
