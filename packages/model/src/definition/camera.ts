import type { Expression } from "../expression/expression.js";
import type { Source } from "../text/diagnostic.js";
import type { Vector } from "../values/vectors.js";
import type { Live } from "./draw.js";

/** A view that does more than keep its state's `camera` in the middle. Its expressions are read at the end of each frame. */
export interface Tracking {
  /** Where its corner should be. The state then has no `camera`. With neither, that is 0, 0. */
  readonly position?: Vector;
  /** The size of a box in the middle of the window. The view moves only to keep the object's middle within it. */
  readonly slack?: Vector;
  /** Seconds. Each frame it covers 1 / max(1, lag × frame rate) of its way. */
  readonly lag?: Expression;
  /** Added to the corner last, and free to leave the area. */
  readonly offset?: Vector<Live>;
  readonly source: Source;
}
