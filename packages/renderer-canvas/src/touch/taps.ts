import type { HeldKeys } from "../controls/held-keys.js";

/** CSS pixels that a finger may slide in a tap. */
const SLIP = 16;

/** Makes a tap on the canvas press the key that `keyNow` gives, until `signal` aborts. A drag or a scroll is no tap. */
export function watchTaps(
  canvas: HTMLElement,
  keys: HeldKeys,
  keyNow: () => string | undefined,
  signal: AbortSignal,
): void {
  // A browser sends no click while another finger is down, so this goes by pointer events.
  let tap: { down: PointerEvent; key: string | undefined } | undefined;

  function onDown(down: PointerEvent): void {
    tap = down.pointerType === "mouse" ? undefined : { down, key: keyNow() };
  }

  function onUp({ pointerId, clientX, clientY }: PointerEvent): void {
    // The state may have changed under the finger, and the tap was not meant for the new one.
    if (tap?.down.pointerId !== pointerId || tap.key !== keyNow()) return;
    if (Math.hypot(clientX - tap.down.clientX, clientY - tap.down.clientY) > SLIP) return;
    keys.strike("tap", tap.key);
    keys.set("tap", undefined);
  }

  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("pointerup", onUp, { signal });
}
