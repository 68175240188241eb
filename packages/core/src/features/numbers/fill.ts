import type { Sprite } from "@tagcade/model";

/** A template, the values that were put in its holes, and what came of that. */
interface Filling {
  readonly sprite: Sprite<number>;
  readonly numbers: readonly number[];
  readonly filled: Sprite<number>;
}

/**
 * Gives what puts an object's values in place of those that a sprite shows, in the order of `numbersShown`.
 * A template comes out as the same object until a value changes, and so is laid out only once.
 */
export function createFiller(
  numberAt: (object: number, hole: number) => number,
): (object: number, sprite: Sprite<number>) => Sprite<number> {
  const latest = new Map<number, Filling>();
  return (object, sprite) => {
    if (sprite.kind === "number") return { ...sprite, number: numberAt(object, 0) };
    if (sprite.kind !== "template") return sprite;
    const last = latest.get(object);
    if (last?.sprite === sprite && last.numbers.every((number, hole) => number === numberAt(object, hole)))
      return last.filled;
    const numbers: number[] = [];
    const lines = sprite.lines.map(({ pieces, columns }) => ({
      pieces: pieces.map((piece) => {
        if (typeof piece === "string") return piece;
        const number = numberAt(object, numbers.length);
        numbers.push(number);
        return { ...piece, number };
      }),
      columns,
    }));
    const filled = { ...sprite, lines };
    latest.set(object, { sprite, numbers, filled });
    return filled;
  };
}
