import type { Input, InputEvent } from "@tagcade/model";
import { watchGamepads } from "./controls/gamepads.js";
import { createHeldKeys } from "./controls/held-keys.js";
import { watchKeyboard } from "./controls/keyboard.js";

/**
 * Reads the keyboard and gamepads for a game on this canvas. It makes the canvas focusable, and gives it the focus if
 * it is in view and nothing else has that.
 *
 * @example
 * play(game, { renderer: createCanvasRenderer(canvas), input: createCanvasInput(canvas) });
 */
export function createCanvasInput(canvas: HTMLElement): Input {
  const page = canvas.ownerDocument;
  const view = page.defaultView ?? window;
  const listeners = new Set<(event: InputEvent) => void>();
  const keys = createHeldKeys((event) => {
    for (const listener of listeners) listener(event);
  });
  const watching = new AbortController();
  const { signal } = watching;
  const isFocusFree = (): boolean => page.hasFocus() && page.activeElement === page.body;

  if (!canvas.hasAttribute("tabindex")) {
    canvas.tabIndex = 0;
    signal.addEventListener("abort", () => canvas.removeAttribute("tabindex"));
  }
  if (isFocusFree() && canvas.getBoundingClientRect().top < view.innerHeight) canvas.focus({ preventScroll: true });

  watchKeyboard(canvas, keys, signal);
  // A gamepad cannot click on the game, so it also plays while nothing has the focus.
  watchGamepads(view, keys, () => !page.hidden && (canvas.matches(":focus") || isFocusFree()), signal);
  canvas.addEventListener("blur", keys.releaseAll, { signal });
  view.addEventListener("blur", keys.releaseAll, { signal });
  page.addEventListener("visibilitychange", keys.releaseAll, { signal });

  return {
    listen(onEvent) {
      listeners.add(onEvent);
      return () => void listeners.delete(onEvent);
    },
    bind(wanted) {
      keys.bound = wanted;
    },
    dispose() {
      watching.abort();
      keys.releaseAll();
    },
  };
}
