import type { Box } from "@tagcade/model";

export const shifted = (box: Box, x: number, y: number): Box => ({
  x: box.x + x,
  y: box.y + y,
  width: box.width,
  height: box.height,
});

/** The least box around some others, whose sizes may be negative. Undefined if there are none. */
export function around(boxes: readonly Box[]): Box | undefined {
  if (boxes.length === 0) return undefined;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x, x + width);
    top = Math.min(top, y, y + height);
    right = Math.max(right, x, x + width);
    bottom = Math.max(bottom, y, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
