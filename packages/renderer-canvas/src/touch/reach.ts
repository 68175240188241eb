import type { ShownButton } from "./panel.js";

/** CSS pixels from a button's middle within which it is pressed. A thumb drifts, since its owner watches the game. */
const REACH = 80;
/** A second direction joins the nearest when it is no more than this many times as far. */
const DIAGONAL = 1.35;

/** What a finger presses: the nearest button, two directions between them, or nothing in the middle of the pad. */
export function buttonsAt(buttons: readonly ShownButton[], x: number, y: number): ShownButton[] {
  const [nearest, ...others] = buttons
    .map((button) => {
      const { left, top, width, height } = button.element.getBoundingClientRect();
      // A pinch or a zoom changes a button's size in the page, and its reach with it.
      const scale = width / button.element.offsetWidth;
      return { button, distance: Math.hypot(x - left - width / 2, y - top - height / 2) / scale };
    })
    .sort((a, b) => a.distance - b.distance);
  if (!nearest || nearest.distance > REACH) return [];
  const { direction, isSecond } = nearest.button;
  if (direction === undefined) return [nearest.button];
  const across = others
    .filter(({ distance }) => distance < DIAGONAL * nearest.distance)
    .map(({ button }) => button)
    .filter(
      (other) =>
        other.isSecond === isSecond && other.direction !== undefined && other.direction >> 1 !== direction >> 1,
    );
  return across.length > 1 ? [] : [nearest.button, ...across];
}
