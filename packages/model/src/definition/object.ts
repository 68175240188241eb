import type { Expression } from "../expression/expression.js";
import type { Source } from "../text/diagnostic.js";
import type { Direction, Vector } from "../values/vectors.js";
import type { Draw, Hitbox } from "./draw.js";
import type { Layout } from "./logic.js";
import type { Sprite } from "./sprite.js";
import type { OnMap } from "./tile-map.js";

/** A variable and its starting value. */
export interface Variable {
  readonly name: string;
  readonly value: Expression;
}

/**
 * A lone object, a member or a grid's cell, complete in itself. Objects may share parts by reference.
 *
 * Its values are starting values: plain numbers where they are known at load, and otherwise expressions over other
 * starting values, with no circle among them. Only the numbers that a text shows are also read live.
 */
export interface ObjectDefinition {
  readonly name: string;
  readonly class?: string;
  /** The groups around it, outermost first. */
  readonly groups: readonly string[];
  /** For a cell, the name of the object or member that holds the grid. */
  readonly grid?: string;
  /** The group or grid with which it moves in lockstep. */
  readonly block?: string;
  /** At least one. The first is on show at the start, unless an animation starts with another. */
  readonly sprites: readonly Sprite[];
  /** `interval` is in seconds, and `frames` are indexes into `sprites`. */
  readonly animation?: { readonly interval: Expression; readonly frames: readonly number[] };
  /** With no shape, its one sprite is a rectangle that is never drawn. */
  readonly hitbox?: Hitbox;
  readonly draw?: Draw;
  /** The top left corner of its box. */
  readonly position: Vector;
  /**
   * Each half of the position that names the size of an object whose text shows a number, with those names kept and any
   * other known value put in. The object is placed by it again whenever such a size changes.
   */
  readonly placement?: Partial<Vector>;
  /** The axes on which its middle stays where it is when its text changes size. Absent if there are none. */
  readonly centred?: readonly (keyof Vector)[];
  readonly layout?: Layout;
  /** For a member by `kind` or `layer`, what it is in each map of its group. Null where a map does not need it. */
  readonly onMaps?: readonly (OnMap | null)[];
  /** Set if it only keeps the name of a group that its maps leave empty. It is never in play, and in no report. */
  readonly isPlaceholder?: true;
  /** Its `index`, where the game uses that property and it is not 0. */
  readonly index?: number;
  /** Pixels a frame. */
  readonly velocity: Vector;
  readonly acceleration?: Vector;
  /** Degrees clockwise from up. Only an object that has one can turn. */
  readonly heading?: Expression;
  /** The share of its velocity that it loses each frame. */
  readonly drag?: Expression;
  readonly facing?: Direction;
  readonly hidden: boolean;
  /** Drawn in window coordinates. Absent unless it is. */
  readonly fixed?: true;
  readonly collisions: { readonly enabled: boolean; readonly type: "box" | "pixel" };
  /** No name stands twice. */
  readonly variables: readonly Variable[];
  /** An index into the definition's `roles`. Objects of one role have the same variable names, in the same order. */
  readonly role: number;
  readonly source: Source;
}
