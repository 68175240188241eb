import type { Expression } from "../expression/expression.js";
import type { Color } from "../values/colors.js";
import type { Vector } from "../values/vectors.js";
import type { Live } from "./draw.js";
import type { Paragraph } from "./template.js";
import type { Stamp } from "./tile-map.js";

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
export type Sprite<N = Expression> = {
  readonly name?: string;
  /** It is never drawn while this is false. The first whose test holds is drawn in place of a look that has no `then`. */
  readonly if?: Live;
} & (
  | { readonly kind: "rectangle"; readonly width: N; readonly height: N; readonly color: Color }
  | { readonly kind: "circle"; readonly radius: N; readonly color: Color }
  /** `columns` counts the characters of `content`, a wide one twice. */
  | ({ readonly kind: "text"; readonly content: string; readonly columns: number } & Lettering<N>)
  /** A text that shows a live value. */
  | ({ readonly kind: "number"; readonly number: N } & Lettering<N>)
  /** A text that has holes, several lines or `letters`. Its lines are one `size` apart. */
  | ({
      readonly kind: "template";
      /** Where each line stands in the box: by default at the left. */
      readonly align?: "center" | "right";
      /** Only so many characters are drawn, spaces and line breaks among them. */
      readonly letters?: Live;
    } & Paragraph<N> &
      Lettering<N>)
  | ({ readonly kind: "image" } & Image<N>)
  | {
      readonly kind: "bitmap";
      /** One UTF-16 unit a pixel: `.` is clear, `*` has `color`, and any other is in the `palette`. */
      readonly rows: readonly string[];
      readonly palette?: Readonly<Record<string, Color>>;
      readonly scale: N;
      readonly color: Color;
      readonly flip?: Flip;
    }
  /** `rig` is an index into the definition's `rigs`. It is its object's only sprite, and its box is the point at its root. */
  | { readonly kind: "puppet"; readonly rig: number; readonly scale: N }
  /**
   * The look that a map gives a member with no shape. Its `stamp` is measured from the corner of its box, and is drawn in
   * the style of that layer of that one of the definition's `maps`. With none, nothing is drawn.
   */
  | ({ readonly kind: "tile"; readonly map: number; readonly layer: number; readonly stamp?: Stamp } & Size)
  | { readonly kind: "lines"; readonly lines: readonly Line<N>[] }
);

/** What every kind of text has. */
export interface Lettering<N = Expression> {
  readonly size: N;
  readonly color: Color;
  readonly font?: "pixel";
}

/** A picture, or frames of one. */
export interface Image<N = Expression> {
  /** An index into the definition's `pictures`. */
  readonly picture: number;
  /** It applies to each frame by itself. */
  readonly flip?: Flip;
  readonly scale?: N;
  /** Set if it shows a sheet. A frame is then solid only where its alpha is at least half. */
  readonly cells?: Cells;
  /** The frames that it shows in turn, each within the sheet. Absent, it is frame 0. */
  readonly frames?: readonly number[];
  /** Set if it is an animated look: the seconds for which each of its frames is shown. */
  readonly interval?: N;
  /** If given, the seconds of each of its `frames`, in place of `interval`. */
  readonly durations?: readonly number[];
  /** The index of the sprite that it becomes, having played once. If that is itself, it stays on its last frame. */
  readonly next?: number;
  /** Added to the number on show. The sum drops any fraction, and is held within the sheet. */
  readonly frame?: Live;
}

/** How a sheet is cut into frames of one size, which are numbered from 0 along each row. */
export interface Cells extends Size {
  readonly columns: number;
  readonly count: number;
  /** Pixels before the first frame, on both axes. */
  readonly margin: number;
  /** Pixels between frames. */
  readonly spacing: number;
}

/** A decoded image file, or a sheet that was drawn as rows. */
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
    case "image": {
      const { scale, interval, ...rest } = sprite;
      return {
        ...rest,
        ...(scale !== undefined && { scale: change(scale) }),
        ...(interval !== undefined && { interval: change(interval) }),
      };
    }
    case "tile":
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
