import type { Input } from "@tagcade/model";

/**
 * Sets `--left`, `--right` and `--foot` on the buttons' parent to the most that they take for any of these lists of
 * keys, so that the game is clear of them and keeps one size in every state. It leaves the last list bound.
 */
export function measureButtons(parent: HTMLElement, input: Input, lists: readonly (readonly string[])[]): void {
  const room = { left: 0, right: 0, foot: 0 };
  for (const keys of lists) {
    input.bind(keys);
    const [left, right] = parent.querySelectorAll<HTMLElement>(".tagcade-buttons > *");
    if (!left || !right) continue;
    room.left = Math.max(room.left, left.offsetWidth);
    room.right = Math.max(room.right, right.offsetWidth);
    room.foot = Math.max(room.foot, left.offsetHeight, right.offsetHeight);
  }
  for (const [side, size] of Object.entries(room)) parent.style.setProperty(`--${side}`, `${size && size + 16}px`);
}
