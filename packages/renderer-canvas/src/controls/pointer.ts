import type { InputEvent } from "@tagcade/model";
import { contentBox, zoomOf } from "../drawing/content-box.js";
import { placeScene, shownScenes } from "../drawing/placement.js";
import type { HeldKeys } from "./held-keys.js";
import { awaitLongPress } from "./long-press.js";

/** Reads the mouse, a pen or fingers on the canvas, until `signal` aborts. */
export function watchPointer(
  canvas: HTMLElement,
  keys: HeldKeys,
  emit: (event: InputEvent) => void,
  signal: AbortSignal,
): void {
  /** The pointers that are down, oldest first. The newest is the game's, or a resting thumb would drag it back. */
  let down: number[] = [];

  /** For each finger that may yet be a long press, what ends the wait. */
  const waits = new Map<number, (isClick: boolean) => void>();
  let wasRightWanted = false;
  const wantsRight = (): boolean => keys.bound.includes("rightclick");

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
    wasRightWanted = wantsRight();
    followRight(event);
    const { button, pointerId, pointerType } = event;
    if (button === 0) {
      down.push(pointerId);
      if (pointerType === "touch" && wasRightWanted) waits.set(pointerId, awaitLongPress(keys, `pointer ${pointerId}`));
      else keys.strike(`pointer ${pointerId}`, "click");
    } else if (!wasRightWanted) return;
    // A drag goes on, and ends, outside the canvas too.
    if (event.isTrusted) canvas.setPointerCapture(pointerId);
  }

  /** A button that changes while another is down is reported as a move. */
  function followRight({ pointerId, button, buttons }: PointerEvent): void {
    if (!(buttons & 2)) keys.set(`right ${pointerId}`, undefined);
    else if (button === 2 && wantsRight()) keys.set(`right ${pointerId}`, "rightclick");
  }

  function onUp(event: PointerEvent): void {
    const { pointerId } = event;
    followRight(event);
    waits.get(pointerId)?.(event.type === "pointerup");
    waits.delete(pointerId);
    down = down.filter((each) => each !== pointerId);
    keys.set(`pointer ${pointerId}`, undefined);
  }

  function onMove(event: PointerEvent): void {
    if (!down.slice(0, -1).includes(event.pointerId)) point(event);
    if (event.buttons & 1) followRight(event);
    else onUp(event);
  }

  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  canvas.addEventListener("pointerup", onUp, { signal });
  canvas.addEventListener("pointercancel", onUp, { signal });
  // Windows opens the menu at the release, by when the press may have led to a state that does not bind the key.
  canvas.addEventListener("contextmenu", (event) => (wasRightWanted || wantsRight()) && event.preventDefault(), {
    signal,
  });
  signal.addEventListener("abort", () => {
    for (const end of waits.values()) end(false);
  });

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
