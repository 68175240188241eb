import { PAUSES } from "../controls/gamepad-map.js";
import type { Button } from "./buttons.js";

/** A button as it stands in the page. */
export interface ShownButton extends Button {
  readonly element: HTMLElement;
}

/** The row and column in the pad of up, down, left and right, and the degrees that each turns the one arrow by. */
const CELLS = ["1/2", "3/2", "2/1", "2/3"];
const TURNS = [0, 180, 270, 90];

const margin = (side: string): string => `max(8px,env(safe-area-inset-${side}))`;
const FLOATING = `position:fixed;inset:auto 0 0;z-index:1000;box-sizing:border-box;transform-origin:0 100%;padding:0 ${margin("right")} ${margin("bottom")} ${margin("left")}`;

/** Styles go through the CSSOM, which a strict content security policy allows. */
function createBox(page: Document, style: string): HTMLElement {
  const box = page.createElement("div");
  box.style.cssText = style;
  return box;
}

/** An empty panel, which floats at the foot of the screen or else takes its place in its parent. */
export function createPanel(page: Document, floats: boolean): HTMLElement {
  const panel = createBox(
    page,
    `display:flex;justify-content:space-between;align-items:end;direction:ltr;pointer-events:none;
    -webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent;${floats ? FLOATING : ""}`,
  );
  panel.className = "tagcade-buttons";
  return panel;
}

/** Keeps a floating panel at the foot of what is on the screen, and its size there, however the page is pinched. */
export function followPinch(
  { style }: HTMLElement,
  { scale, width, height, offsetLeft, offsetTop }: VisualViewport,
): void {
  // Left to itself, a fixed box keeps up better with a browser's sliding toolbars.
  const isPinched = scale !== 1;
  style.inset = isPinched ? "auto auto 100% 0" : "auto 0 0";
  style.width = isPinched ? `${width * scale}px` : "";
  style.transform = isPinched ? `translate(${offsetLeft}px,${offsetTop + height}px) scale(${1 / scale})` : "";
}

/** Puts the directions under the left thumb, and the actions and any second pad under the right. */
export function fillPanel(panel: HTMLElement, buttons: readonly Button[]): ShownButton[] {
  const page = panel.ownerDocument;
  const directions = buttons.flatMap(({ direction }) => direction ?? []);
  const isCross = directions.some((each) => each < 2) && directions.some((each) => each >= 2);
  const actionCount = buttons.length - directions.length;
  const isCrowded = actionCount > 6;
  // One column leaves a wide game more room. It takes one action and the small keys that pause, or a short menu.
  const large = buttons.filter(({ key }) => !PAUSES.includes(key)).length - directions.length;
  const isMenu = directions.length === 0 && large + actionCount <= 6;
  const columns = large > 1 && !isMenu ? 2 : 1;
  const touchable = "pointer-events:auto;touch-action:none";
  const createPad = (): HTMLElement => createBox(page, `${touchable};display:grid;gap:${isCross ? 0 : 4}px`);
  const [pad, secondPad] = [createPad(), createPad()];
  // A crowd is at most five rows, which fit a phone on its side.
  const width = isCrowded ? 56 * Math.max(3, Math.ceil(actionCount / 5)) : 76 * columns;
  const actions = createBox(
    page,
    `${touchable};display:flex;flex-flow:row-reverse wrap-reverse;gap:8px;max-width:${width - 8}px`,
  );
  const right = createBox(page, "display:grid;justify-items:end;gap:16px");
  right.append(actions, ...(buttons.some(({ isSecond }) => isSecond) ? [secondPad] : []));
  panel.replaceChildren(pad, right);
  return buttons.map((button) => {
    const { key, label, direction, isSecond } = button;
    const size = PAUSES.includes(key) ? 40 : (direction === undefined ? isCrowded : isCross) ? 48 : 68;
    const element = createBox(
      page,
      `display:grid;place-items:center;box-sizing:border-box;width:${size}px;height:${size}px;overflow:hidden;
      border:2px solid #fff9;background:#3338;color:#fff;text-transform:uppercase;
      font:bold ${label.length > 1 ? Math.max(11, size / 5) : 20}px system-ui,sans-serif;${
        direction === undefined
          ? "border-radius:50%"
          : `border-radius:12px;grid-area:${CELLS[direction]};rotate:${TURNS[direction]}deg`
      }`,
    );
    Object.assign(element, { textContent: label, role: "button", ariaLabel: key });
    (direction === undefined ? actions : isSecond ? secondPad : pad).append(element);
    return { ...button, element };
  });
}

export function showPressed({ element }: ShownButton, isPressed: boolean): void {
  element.style.background = isPressed ? "#fff8" : "#3338";
}
