import type { Headings } from "../../objects/headings.js";
import { type HoldList, NO_KEY } from "./hold-list.js";

/** Ends the holds of a key. An object that faced by one of them turns to the latest move that it still holds. */
export function releaseKey(holds: HoldList, headings: Headings, released: number): void {
  const { list } = holds;
  let turning: Set<number> | undefined;
  holds.end(
    (key) => key === released,
    (_, object, action) => {
      for (const axis of holds.axesOf(object, action)) holds.applyMoves(object, axis);
      if (holds.isHeld(object, action) || !holds.actionsOf(object)[action].ways.includes(headings.facingOf(object)))
        return;
      turning = (turning ?? new Set<number>()).add(object);
    },
  );
  for (let at = 0; turning && at < list.length; at += 3) {
    const way = holds.actionsOf(list[at + 1])[list[at + 2]].ways.at(-1);
    if (way !== undefined && list[at] >= NO_KEY && turning.has(list[at + 1])) headings.face(list[at + 1], way);
  }
}
