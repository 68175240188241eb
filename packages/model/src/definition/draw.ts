import type { Expression } from "../expression/expression.js";
import type { Source } from "../text/diagnostic.js";
import type { Color } from "../values/colors.js";
import type { Vector } from "../values/vectors.js";

/**
 * A value that is worked out only when something is drawn, in a frame of slots of its own. It holds no `random`, and
 * changes nothing. One that is not finite takes its default, with one warning at `source`.
 */
export interface Live {
  readonly value: Expression;
  readonly source: Source;
}

/** How an object is drawn, in the order in which these apply. None changes its box. What is absent changes nothing. */
export interface Draw {
  /** From 0 to 1. */
  readonly opacity?: Live;
  /** While true, it is flipped left to right about the middle of its box. */
  readonly mirror?: Live;
  /** 0 or less draws nothing. */
  readonly zoom?: Vector<Live>;
  /** Degrees clockwise, added to any heading. */
  readonly angle?: Live;
  /** What it is scaled and turned about, as shares of its box: by default its middle. */
  readonly pivot?: Vector<Live>;
  readonly offset?: Vector<Live>;
  /** Its colours are mixed toward this, by default white, by the share `glow`. */
  readonly tint?: Color;
  readonly glow?: Live;
  /** Greater is in front. Equal depths keep file order. */
  readonly depth?: Live;
  /** The share of the view's corner that it scrolls by: by default 1, or 0 if it is fixed. */
  readonly parallax?: Vector<Live>;
  /** It is repeated edge to edge, that way across the view. */
  readonly tile?: "horizontal" | "vertical" | "all";
}

/**
 * All of an object that touches, and its box whatever its look or heading. Its numbers are starting values.
 * `offset` is where the box lies in the first look: by default in the middle. Other looks are centred on the first.
 */
export type Hitbox<N = Expression> = ({ readonly width: N; readonly height: N } | { readonly radius: N }) & {
  readonly offset?: Vector<N>;
};
