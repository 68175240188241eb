import type { HeldKeys } from "../controls/held-keys.js";
import type { Button } from "./buttons.js";
import { createPanel, fillPanel, followPinch, type ShownButton, showPressed } from "./panel.js";
import { buttonsAt } from "./reach.js";

/** The buttons of a touch screen. */
export interface TouchButtons {
  /** Says which there are from now on. */
  offer(buttons: readonly Button[]): void;
  /** Shows or hides them, after the game has come into view or left it. */
  refresh(): void;
}

/**
 * Offers buttons on a touch screen until `signal` aborts: in `parent`, or else afloat while the game is in view and
 * has the focus.
 */
export function offerTouchButtons(
  canvas: HTMLElement,
  parent: HTMLElement | undefined,
  keys: HeldKeys,
  isInView: () => boolean,
  signal: AbortSignal,
): TouchButtons {
  const page = canvas.ownerDocument;
  const panel = createPanel(page, !parent);
  /** What each finger on the panel holds. */
  const fingers = new Map<number, readonly ShownButton[]>();
  let offered: readonly Button[] = [];
  let buttons: ShownButton[] = [];
  let laidOut = "";
  let isTouch = matchMedia("(pointer: coarse)").matches;

  function refresh(): void {
    if (signal.aborted || !isTouch || !(parent || (isInView() && canvas.matches(":focus")))) {
      panel.remove();
      liftAll();
      return;
    }
    // Anything outside a modal dialog or a full-screen element cannot be touched.
    const home = parent ?? canvas.parentElement?.closest("dialog, :fullscreen") ?? page.body;
    if (panel.parentNode !== home) home.append(panel);
    if (!parent && visualViewport) followPinch(panel, visualViewport);
    if (laidOut === JSON.stringify(offered)) return;
    laidOut = JSON.stringify(offered);
    buttons = fillPanel(panel, offered);
  }

  function hold(finger: number, held: readonly ShownButton[] | undefined): void {
    const before = fingers.get(finger) ?? [];
    if (held) fingers.set(finger, held);
    else fingers.delete(finger);
    for (const { key } of before) if (!held?.some((each) => each.key === key)) keys.set(`${finger} ${key}`, undefined);
    for (const { key } of held ?? []) keys.set(`${finger} ${key}`, key);
    const down = [...fingers.values()].flat().map(({ key }) => key);
    for (const button of buttons) showPressed(button, down.includes(button.key));
  }

  function liftAll(): void {
    for (const finger of fingers.keys()) hold(finger, undefined);
  }

  function onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    // A finger that changed the state keeps its action, or it would press whichever button came up under it.
    const isStale = (button: ShownButton): boolean => button.direction === undefined && !buttons.includes(button);
    if (fingers.get(pointerId)?.some(isStale) === false) hold(pointerId, buttonsAt(buttons, clientX, clientY));
  }

  function onDown(event: PointerEvent): void {
    canvas.focus({ preventScroll: true });
    // The panel outlasts its buttons.
    panel.setPointerCapture(event.pointerId);
    const held = buttonsAt(buttons, event.clientX, event.clientY);
    for (const { key } of held) keys.strike(`${event.pointerId} ${key}`, key);
    hold(event.pointerId, held);
  }

  function onAnyPointer({ pointerType }: PointerEvent): void {
    isTouch ||= pointerType === "touch";
    refresh();
  }

  const on = <E extends Event>(target: EventTarget, types: string, listener: (event: E) => void): void => {
    for (const type of types.split(" "))
      target.addEventListener(type, listener as EventListener, { signal, passive: false });
  };
  on(panel, "pointerdown", onDown);
  on(panel, "pointermove", onMove);
  on(panel, "pointerup pointercancel", ({ pointerId }: PointerEvent) => hold(pointerId, undefined));
  // These would take the focus from the game, zoom on a double tap, or open a menu on a long one.
  on(panel, "touchstart mousedown contextmenu", (event) => event.cancelable && event.preventDefault());
  on(canvas, "pointerdown", onAnyPointer);
  on(canvas, "blur", liftAll);
  on(canvas, "focus blur", refresh);
  on(page, "fullscreenchange", refresh);
  on(page, "visibilitychange", liftAll);
  on(page.defaultView ?? window, "blur", liftAll);
  if (visualViewport) on(visualViewport, "resize scroll", refresh);
  signal.addEventListener("abort", refresh);
  return {
    refresh,
    offer(next) {
      offered = next;
      refresh();
    },
  };
}
