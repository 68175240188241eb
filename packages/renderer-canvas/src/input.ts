import type { Input, InputEvent } from "@tagcade/model";
import { watchGamepads } from "./controls/gamepads.js";
import { createHeldKeys } from "./controls/held-keys.js";
import { watchKeyboard } from "./controls/keyboard.js";
import { watchPointer } from "./controls/pointer.js";
import { offerTouchButtons } from "./touch/touch-buttons.js";

/** What `createCanvasInput` takes. */
export interface CanvasInputOptions {
  /**
   * The element that a touch screen's buttons go in, or `false` for none. By default they float in the bottom corners
   * of the screen while the game has the focus.
   */
  readonly touchButtons?: HTMLElement | false;
}

/**
 * Reads the keyboard, the pointer and gamepads for a game on this canvas, and offers buttons on a touch screen. It
 * makes the canvas focusable, and gives it the focus if it is in view and nothing else has that.
 *
 * @example
 * play(game, { renderer: createCanvasRenderer(canvas), input: createCanvasInput(canvas) });
 */
export function createCanvasInput(canvas: HTMLElement, { touchButtons }: CanvasInputOptions = {}): Input {
  const page = canvas.ownerDocument;
  const view = page.defaultView ?? window;
  const listeners = new Set<(event: InputEvent) => void>();
  const emit = (event: InputEvent): void => {
    for (const listener of listeners) listener(event);
  };
  const keys = createHeldKeys(emit);
  const watching = new AbortController();
  const { signal } = watching;
  const isFocusFree = (): boolean => page.hasFocus() && page.activeElement === page.body;

  if (!canvas.hasAttribute("tabindex")) {
    canvas.tabIndex = 0;
    signal.addEventListener("abort", () => canvas.removeAttribute("tabindex"));
  }
  if (isFocusFree() && canvas.getBoundingClientRect().top < view.innerHeight) canvas.focus({ preventScroll: true });

  watchKeyboard(canvas, keys, signal);
  watchPointer(canvas, keys, emit, signal);
  const refreshButtons = touchButtons === false ? undefined : offerTouchButtons(canvas, touchButtons, keys, signal);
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
      refreshButtons?.();
    },
    dispose() {
      watching.abort();
      keys.releaseAll();
    },
  };
}
