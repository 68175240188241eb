export interface DragListeners {
  /** The pointer is now this far from where it went down, in the page's pixels. */
  onMove(x: number, y: number): void;
  /** `isDropped` is false after Escape, or if the browser took the pointer. It is only called if `onMove` was. */
  onEnd(isDropped: boolean): void;
}

/** A hand moves this far in a click. */
const SLACK = 4;

/** Follows the pointer from a press until it is let go. With Shift, it keeps to one axis. */
export function followDrag(start: PointerEvent, { onMove, onEnd }: DragListeners): void {
  const watching = new AbortController();
  const options = { signal: watching.signal, capture: true };
  let hasBegun = false;

  function move({ pointerId, clientX, clientY, shiftKey }: PointerEvent): void {
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    if (pointerId !== start.pointerId || (!hasBegun && Math.hypot(x, y) < SLACK)) return;
    hasBegun = true;
    const isAcross = Math.abs(x) > Math.abs(y);
    onMove(shiftKey && !isAcross ? 0 : x, shiftKey && isAcross ? 0 : y);
  }

  function end(isDropped: boolean): void {
    watching.abort();
    if (hasBegun) onEnd(isDropped);
  }

  addEventListener("pointermove", move, options);
  addEventListener("pointerup", ({ pointerId }) => pointerId === start.pointerId && end(true), options);
  addEventListener("pointercancel", () => end(false), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && end(false), options);
}
