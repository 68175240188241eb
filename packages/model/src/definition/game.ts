import type { Expression } from "../expression/expression.js";
import type { Field } from "../expression/properties.js";
import type { Source } from "../text/diagnostic.js";
import type { Color } from "../values/colors.js";
import type { Level, List, Routine } from "./logic.js";
import type { ObjectDefinition, Variable } from "./object.js";
import type { Rig } from "./rig.js";
import type { Role } from "./role.js";
import type { Sound } from "./sound.js";
import type { PictureDefinition, Size } from "./sprite.js";
import type { StateDefinition } from "./state.js";
import type { TileMap } from "./tile-map.js";

/** A whole game as plain data, with groups and grids expanded and every name checked. It survives JSON. */
export interface GameDefinition {
  readonly format: 1;
  readonly kind: "game";
  readonly window: WindowDefinition;
  /** If given, an object that a command placed or brought into play counts as moving, as one that hops does. */
  readonly touches?: "placement";
  /** The properties of the short form that it uses. Any other such name is only ever a variable. Absent if there are none. */
  readonly properties?: readonly Field[];
  /** The globals. No name stands twice. No reset changes one that `isKept`, and starting values name it, since it may start otherwise. */
  readonly variables: readonly (Variable & { readonly source: Source; readonly isKept?: true })[];
  /** Each of these three is absent if there are none. */
  readonly lists?: readonly List[];
  readonly routines?: readonly Routine[];
  readonly levels?: readonly Level[];
  /** Those that were read from files, in file order. Absent if there are none. */
  readonly maps?: readonly TileMap[];
  /** If given, the area is this, grown to hold the present map of each level. The window's `area` is how it starts. */
  readonly leastArea?: Size;
  /** Values that are worked out once a game and that several objects share, such as the random size of a grid's cells. */
  readonly draws: readonly Expression[];
  readonly sounds: readonly Sound[];
  readonly pictures: readonly PictureDefinition[];
  /** Absent if no sprite is a puppet. The root of each is the puppet, and an object's actors are parts under that. */
  readonly rigs?: readonly Rig[];
  /** In file order, which is drawing order. So whatever one name selects is one unbroken run. */
  readonly objects: readonly ObjectDefinition[];
  readonly roles: readonly Role[];
  /** The first is the floor of the stack. */
  readonly states: readonly StateDefinition[];
}

/** The `<window>` of a game. */
export interface WindowDefinition extends Size {
  readonly name: string;
  readonly background: Color;
  readonly fullscreen: boolean;
  /** Frames a second, from 1 to 255. */
  readonly framerate: number;
  /** What edges, `wrap`, `hop` and `jump` mean. Absent where it is the window. */
  readonly area?: Size;
}
