/** In CSS pixels. A pointer that goes further is dragging. */
const SLIP = 5;

/** Tells of each click or tap, in CSS pixels from the canvas's top left. A drag or a pinch is neither. */
export function listenForClicks(
  canvas: HTMLElement,
  signal: AbortSignal,
  onClick: (x: number, y: number) => void,
): void {
  let pressed: PointerEvent | undefined;
  const listen = (type: "pointerdown" | "pointermove" | "pointerup", listener: (event: PointerEvent) => void): void =>
    canvas.addEventListener(type, listener, { signal });
  listen("pointerdown", (event) => {
    pressed = event.isPrimary && event.button === 0 ? event : undefined;
  });
  listen("pointermove", ({ clientX, clientY }) => {
    if (pressed && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) > SLIP) pressed = undefined;
  });
  listen("pointerup", ({ offsetX, offsetY }) => {
    if (pressed) onClick(offsetX, offsetY);
    pressed = undefined;
  });
}
