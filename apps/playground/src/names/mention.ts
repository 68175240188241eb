import type { Piece, Tag } from "../text/tags.js";

/** Each has a namespace of its own. A `part` is a step of a joint's path, and a `local` may stand for an object. */
export type Kind =
  | "object"
  | "class"
  | "state"
  | "sound"
  | "sheet"
  | "routine"
  | "key set"
  | "action"
  | "look"
  | "clip"
  | "part"
  | "global"
  | "own variable"
  | "local";

/** One place where a name stands. Its `text` is the name. */
export interface Mention extends Piece {
  readonly kind: Kind;
  readonly tag: Tag;
  readonly isDefinition?: true;
  /** Set if it is written as the name of an attribute. */
  readonly isAttribute?: true;
  /** For a use of a local, what made it. */
  readonly local?: Mention;
}

/** Whether two mentions mean one thing. Looks, actions and own variables of one name count as one, whoever has them. */
export const isSameName = (a: Mention, b: Mention): boolean =>
  a.kind === b.kind && (a.kind === "local" ? (a.local ?? a) === (b.local ?? b) : a.text === b.text);
