import type { Sprite } from "@tagcade/model";

/** A sprite with other values in place of those that it shows. They are asked for in the order of `numbersShown`. */
export function withNumbers(sprite: Sprite<number>, numberAt: (index: number) => number): Sprite<number> {
  if (sprite.kind === "number") return { ...sprite, number: numberAt(0) };
  if (sprite.kind !== "template") return sprite;
  let holes = 0;
  const lines = sprite.lines.map(({ pieces, columns }) => ({
    pieces: pieces.map((piece) => (typeof piece === "string" ? piece : { ...piece, number: numberAt(holes++) })),
    columns,
  }));
  return { ...sprite, lines };
}
