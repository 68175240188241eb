import type { GameDefinition, Input, InputEvent, WorldDefinition } from "@tagcade/model";
import { type Choices, choicesOf, keyOfTap } from "./controls/choices.js";
import { watchGamepads } from "./controls/gamepads.js";
import { createHeldKeys } from "./controls/held-keys.js";
import { watchKeyboard } from "./controls/keyboard.js";
import { watchPointer } from "./controls/pointer.js";
import { watchSight } from "./controls/sight.js";
import { buttonsFor } from "./touch/buttons.js";
import { watchTaps } from "./touch/taps.js";
import { offerTouchButtons } from "./touch/touch-buttons.js";

/** What `createCanvasInput` takes. */
export interface CanvasInputOptions {
  /**
   * The element that a touch screen's buttons go in, or `false` for none. By default they float in the bottom corners
   * of the screen while the game has the focus.
   */
  readonly touchButtons?: HTMLElement | false;
  /**
   * What is being played, or a function that gives it. It tells keys that do the same from keys that differ, so that on
   * a touch screen two players get a pad each, and a tap can stand for any of several keys that start the game.
   */
  readonly definition?: GameDefinition | (() => GameDefinition | WorldDefinition | undefined);
}

/**
 * Reads the keyboard, the pointer and gamepads for a game on this canvas, and offers buttons on a touch screen. It
 * makes the canvas focusable, and gives it the focus if it is in view and nothing else has that.
 *
 * @example
 * play(game, { renderer: createCanvasRenderer(canvas), input: createCanvasInput(canvas) });
 */
export function createCanvasInput(canvas: HTMLElement, { touchButtons, definition }: CanvasInputOptions = {}): Input {
  const page = canvas.ownerDocument;
  const view = page.defaultView ?? window;
  const listeners = new Set<(event: InputEvent) => void>();
  const emit = (event: InputEvent): void => {
    for (const listener of listeners) listener(event);
  };
  const keys = createHeldKeys(emit);
  const watching = new AbortController();
  const { signal } = watching;
  let choices: Choices | undefined;
  const isInView = watchSight(canvas, view, onSight, signal);
  const isFocusFree = (): boolean => page.hasFocus() && page.activeElement === page.body;

  if (!canvas.hasAttribute("tabindex")) {
    canvas.tabIndex = 0;
    signal.addEventListener("abort", () => canvas.removeAttribute("tabindex"));
  }
  if (isFocusFree() && isInView()) canvas.focus({ preventScroll: true });

  watchKeyboard(canvas, keys, isInView, signal);
  watchPointer(canvas, keys, emit, signal);
  watchTaps(canvas, keys, () => keyOfTap(keys.bound, choices), signal);
  const buttons = touchButtons === false ? undefined : offerTouchButtons(canvas, touchButtons, keys, isInView, signal);
  // A gamepad cannot click on the game, so it also plays while nothing has the focus.
  watchGamepads(view, keys, () => !page.hidden && isInView() && (canvas.matches(":focus") || isFocusFree()), signal);
  canvas.addEventListener("blur", keys.releaseAll, { signal });
  view.addEventListener("blur", keys.releaseAll, { signal });
  page.addEventListener("visibilitychange", keys.releaseAll, { signal });

  function onSight(): void {
    if (!isInView()) keys.releaseAll();
    buttons?.refresh();
  }

  return {
    listen(onEvent) {
      listeners.add(onEvent);
      return () => void listeners.delete(onEvent);
    },
    bind(wanted) {
      keys.bound = wanted;
      choices = choicesOf(wanted, typeof definition === "function" ? definition() : definition);
      buttons?.offer(buttonsFor(wanted, choices));
    },
    dispose() {
      watching.abort();
      keys.releaseAll();
    },
  };
}
