import type { InputEvent } from "@tagcade/model";
import { contentBox, zoomOf } from "../drawing/content-box.js";
import { placeScene, shownScenes } from "../drawing/placement.js";
import type { HeldKeys } from "./held-keys.js";

/** Reads the mouse, a pen or fingers on the canvas, until `signal` aborts. */
export function watchPointer(
  canvas: HTMLElement,
  keys: HeldKeys,
  emit: (event: InputEvent) => void,
  signal: AbortSignal,
): void {
  /** The pointers that are down, oldest first. The newest is the game's, or a resting thumb would drag it back. */
  let down: number[] = [];

  function point({ offsetX, offsetY }: PointerEvent): void {
    const scene = shownScenes.get(canvas);
    if (!scene) return;
    const store = canvas as HTMLCanvasElement;
    const { left, top, width, height } = placeScene(store, scene);
    // Offsets already allow for borders and transforms, but not for padding or CSS zoom.
    const zoom = zoomOf(canvas);
    const box = contentBox(canvas, window);
    const across = (offsetX / zoom - box.left) / box.width;
    const below = (offsetY / zoom - box.top) / box.height;
    const pixel = (part: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(part * size) || 0));
    emit({
      type: "point",
      x: pixel((across * store.width - left) / width, scene.width),
      y: pixel((below * store.height - top) / height, scene.height),
    });
  }

  function onDown(event: PointerEvent): void {
    point(event);
    if (event.button !== 0) return;
    down.push(event.pointerId);
    keys.strike(`pointer ${event.pointerId}`, "click");
    // A drag goes on, and ends, outside the canvas too.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  }

  function onUp({ pointerId }: PointerEvent): void {
    down = down.filter((each) => each !== pointerId);
    keys.set(`pointer ${pointerId}`, undefined);
  }

  function onMove(event: PointerEvent): void {
    if (!down.slice(0, -1).includes(event.pointerId)) point(event);
    // A button that comes up while another is down is reported as a move.
    if (!(event.buttons & 1)) onUp(event);
  }

  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  canvas.addEventListener("pointerup", onUp, { signal });
  canvas.addEventListener("pointercancel", onUp, { signal });

  // A finger drags in a game that has the focus, and scrolls the page past one that has not.
  const { style } = canvas;
  const before = { touchAction: style.touchAction, webkitTapHighlightColor: "" };
  const claim = (): unknown => Object.assign(style, { touchAction: "none", webkitTapHighlightColor: "transparent" });
  const yieldToPage = (): unknown => Object.assign(style, before);
  canvas.addEventListener("focus", claim, { signal });
  canvas.addEventListener("blur", yieldToPage, { signal });
  signal.addEventListener("abort", yieldToPage);
  if (canvas.matches(":focus")) claim();
}
