import { FIRST_DIRECTION, keyOfButton } from "./gamepad-map.js";
import type { HeldKeys } from "./held-keys.js";
import { isUnmapped, playerOf, RELEASE_TILT, type Seat, seatGamepads } from "./seats.js";

/** A stick presses past one tilt and lets go short of a smaller one, so that a shaky thumb is not many presses. */
const PRESS_TILT = 0.5;

/** Polls gamepads once a screen refresh while any is connected, until `signal` aborts. */
export function watchGamepads(view: Window, keys: HeldKeys, isPlaying: () => boolean, signal: AbortSignal): void {
  const seats = new Map<number, Seat>();
  let pressed = new Set<string>();
  let request = 0;

  function connected(): Gamepad[] {
    try {
      return view.navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
      // A page that is not secure, or a frame without the permission, has no gamepads.
      return [];
    }
  }

  function poll(): void {
    view.cancelAnimationFrame(request);
    const pads = connected();
    const before = pressed;
    pressed = new Set();
    seatGamepads(seats, pads);
    for (const pad of isPlaying() ? pads : []) {
      const seat = seats.get(pad.index) as Seat;
      const [x = 0, y = 0] = pad.axes.map((tilt, axis) => (seat.sticks[axis] ? tilt : 0));
      const tilts = [-y, y, -x, x];
      for (let button = 0; button < FIRST_DIRECTION + tilts.length; button++) {
        const control = `${pad.index}:${button}`;
        const tilt = tilts[button - FIRST_DIRECTION] ?? 0;
        // Only the standard layout has its D-pad at these indexes.
        const isDown = pad.buttons[button]?.pressed && !(button >= FIRST_DIRECTION && isUnmapped(pad));
        if (!isDown && tilt < (before.has(control) ? RELEASE_TILT : PRESS_TILT)) continue;
        pressed.add(control);
        // A button keeps its key while it is down, or Start would pause and then unpause. A direction follows the state.
        const key = keyOfButton(button, playerOf(seats, seat), keys.bound);
        if (!before.has(control) || (key && button >= FIRST_DIRECTION)) keys.set(control, key);
      }
    }
    for (const control of before) if (!pressed.has(control)) keys.set(control, undefined);
    if (pads.length > 0 && !signal.aborted) request = view.requestAnimationFrame(poll);
  }

  view.addEventListener("gamepadconnected", poll, { signal });
  signal.addEventListener("abort", () => view.cancelAnimationFrame(request));
  request = view.requestAnimationFrame(poll);
}
