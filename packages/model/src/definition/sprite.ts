import type { Expression } from "../expression/expression.js";
import type { Color } from "../values/colors.js";
import type { Vector } from "../values/vectors.js";
import type { TextLine } from "./template.js";

/** A width and a height, in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Which way a picture is mirrored. */
export type Flip = "horizontal" | "vertical";

/** One stroke of a sprite made of lines. */
export interface Line<N = Expression> {
  readonly from: Vector<N>;
  readonly to: Vector<N>;
  readonly thickness: N;
  readonly color: Color;
}

/** One look of an object. `N` is `number` once its expressions are settled. A grid's cell has the grid's shape. */
export type Sprite<N = Expression> = { readonly name?: string } & (
  | { readonly kind: "rectangle"; readonly width: N; readonly height: N; readonly color: Color }
  | { readonly kind: "circle"; readonly radius: N; readonly color: Color }
  /** `columns` counts the characters of `content`, a wide one twice. */
  | {
      readonly kind: "text";
      readonly content: string;
      readonly columns: number;
      readonly size: N;
      readonly color: Color;
    }
  /** A text that shows a live value. */
  | { readonly kind: "number"; readonly number: N; readonly size: N; readonly color: Color }
  /** A text that has holes, or several lines. They start at the left of its box, one `size` apart. */
  | { readonly kind: "template"; readonly lines: readonly TextLine<N>[]; readonly size: N; readonly color: Color }
  /** `picture` is an index into the definition's `pictures`. */
  | { readonly kind: "image"; readonly picture: number; readonly flip?: Flip }
  | {
      readonly kind: "bitmap";
      readonly rows: readonly string[];
      readonly scale: N;
      readonly color: Color;
      readonly flip?: Flip;
    }
  /** `rig` is an index into the definition's `rigs`. It is its object's only sprite, and its box is the point at its root. */
  | { readonly kind: "puppet"; readonly rig: number; readonly scale: N }
  | { readonly kind: "lines"; readonly lines: readonly Line<N>[] }
);

/** A decoded image file. */
export interface PictureDefinition extends Size {
  /** Base64 of red, green, blue and straight alpha, row by row from the top. */
  readonly pixels: string;
}

/** The same sprite with `change` applied to each of its numbers, always in the same order. */
export function mapSprite<A, B>(sprite: Sprite<A>, change: (value: A) => B): Sprite<B> {
  const both = ({ x, y }: Vector<A>): Vector<B> => ({ x: change(x), y: change(y) });
  switch (sprite.kind) {
    case "rectangle":
      return { ...sprite, width: change(sprite.width), height: change(sprite.height) };
    case "circle":
      return { ...sprite, radius: change(sprite.radius) };
    case "text":
      return { ...sprite, size: change(sprite.size) };
    case "number":
      return { ...sprite, number: change(sprite.number), size: change(sprite.size) };
    case "template": {
      const lines = sprite.lines.map(({ pieces, columns }) => ({
        pieces: pieces.map((piece) => (typeof piece === "string" ? piece : { ...piece, number: change(piece.number) })),
        columns,
      }));
      return { ...sprite, lines, size: change(sprite.size) };
    }
    case "image":
      return sprite;
    case "bitmap":
    case "puppet":
      return { ...sprite, scale: change(sprite.scale) };
    case "lines": {
      const lines = sprite.lines.map(({ from, to, thickness, color }) => ({
        from: both(from),
        to: both(to),
        thickness: change(thickness),
        color,
      }));
      return { ...sprite, lines };
    }
  }
}

/** The values that a sprite shows as they change: its `number`, or those of its holes in order. */
export function numbersShown<N>(sprite: Sprite<N>): N[] {
  if (sprite.kind !== "template") return sprite.kind === "number" ? [sprite.number] : [];
  return sprite.lines.flatMap(({ pieces }) =>
    pieces.flatMap((piece) => (typeof piece === "string" ? [] : [piece.number])),
  );
}
