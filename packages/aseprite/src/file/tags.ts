import type { SheetFile } from "@tagcade/model";
import type { Cursor } from "./cursor.js";
import { quote } from "./wording.js";

type Tag = SheetFile["tags"][number];

const REVERSE = 1;
const PING_PONG = 2;
const PING_PONG_REVERSE = 3;

export function readTags(cursor: Cursor, frameCount: number): Tag[] {
  const count = cursor.word();
  cursor.skip(8);
  return Array.from({ length: count }, () => {
    const [from, to, direction] = [cursor.word(), cursor.word(), cursor.byte()];
    // The repeat count, a gap and a colour.
    cursor.skip(12);
    const name = cursor.text();
    const first = Math.min(from, frameCount - 1);
    const last = Math.max(first, Math.min(to, frameCount - 1));
    if (first !== from || last !== to)
      cursor.context.warn(`the tag ${quote(name)} is of frames ${from} to ${to}, and is held to ${first} to ${last}`);
    return {
      name,
      // Only on demand, as a few bytes can name tens of thousands of frames.
      get frames() {
        return loop(first, last, direction);
      },
    };
  });
}

/** One round. A ping-pong comes back without either end, so that a loop shows neither twice. */
function loop(first: number, last: number, direction: number): number[] {
  const out = Array.from({ length: last - first + 1 }, (_, step) => first + step);
  if (direction === REVERSE || direction === PING_PONG_REVERSE) out.reverse();
  return direction === PING_PONG || direction === PING_PONG_REVERSE ? out.concat(out.slice(1, -1).reverse()) : out;
}
