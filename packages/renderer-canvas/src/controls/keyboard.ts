import type { HeldKeys } from "./held-keys.js";
import { keyOfCode } from "./key-names.js";

/** Reads the keyboard while the canvas has the focus and is in view, until `signal` aborts. */
export function watchKeyboard(canvas: HTMLElement, keys: HeldKeys, isInView: () => boolean, signal: AbortSignal): void {
  const binds = (modifier: string): boolean =>
    keys.bound.includes(`l${modifier}`) || keys.bound.includes(`r${modifier}`);

  // Shift+Tab stays a way out of a game that binds Tab.
  const isShortcut = (event: KeyboardEvent): boolean =>
    (event.ctrlKey && !binds("control")) ||
    (event.metaKey && !binds("system")) ||
    (event.altKey && !binds("alt")) ||
    (event.shiftKey && event.code === "Tab");

  function onKeyDown(event: KeyboardEvent): void {
    const key = keyOfCode(event.code);
    if (!key || !isInView() || isShortcut(event)) return;
    if (keys.bound.includes(key)) event.preventDefault();
    // Unbound keys are sent too: one that is still down takes up its hold in the next state.
    keys.set(event.code, key);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // macOS sends no keyup for a key that comes up while Cmd is down.
    if (event.key === "Meta") keys.releaseAll();
    else keys.set(event.code, undefined);
  }

  canvas.addEventListener("keydown", onKeyDown, { signal });
  canvas.addEventListener("keyup", onKeyUp, { signal });
}
