import type { Vector } from "@tagcade/model";

/** What a pointer moves over. */
export interface Pointed {
  /** Where the view starts in the area. */
  readonly camera?: Vector<number>;
  point?(x: number, y: number): void;
}

/** A player's pointer is on the screen, so it moves through the area when the view does. */
export function trackPointer(game: Pointed): { moveTo(place: Vector<number>): void; follow(): void } {
  let onScreen: Vector<number> | undefined;
  let sent: Vector<number> | undefined;
  function follow(): void {
    if (!onScreen) return;
    const { camera } = game;
    const x = Math.floor(onScreen.x + (camera?.x ?? 0));
    const y = Math.floor(onScreen.y + (camera?.y ?? 0));
    if (x !== sent?.x || y !== sent.y) game.point?.(x, y);
    sent = { x, y };
  }
  return {
    moveTo(place) {
      onScreen = place;
      sent = undefined;
      follow();
    },
    follow,
  };
}
