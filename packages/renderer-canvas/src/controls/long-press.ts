import type { HeldKeys } from "./held-keys.js";

/** How long a finger stays down to be `rightclick`. */
const LONG_MILLISECONDS = 400;

/** Makes a touch `rightclick` once it has lasted. The function that it gives ends the wait, with a `click` if that is asked for. */
export function awaitLongPress(keys: HeldKeys, control: string): (isClick: boolean) => void {
  let isWaiting = true;
  const timer = setTimeout(() => {
    isWaiting = false;
    keys.strike(control, "rightclick");
  }, LONG_MILLISECONDS);
  return (isClick) => {
    clearTimeout(timer);
    if (isWaiting && isClick) keys.strike(control, "click");
  };
}
