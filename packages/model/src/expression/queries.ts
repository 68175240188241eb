/** A function that asks about the game as it plays. */
export interface QueryWord {
  readonly help: string;
  /** What it takes: a `selection`, a `number`, a `key` or a `list`. With `?` it is optional. */
  readonly takes: readonly string[];
}

const overAll = (help: string): QueryWord => ({ help, takes: ["selection", "number"] });
const between = (help: string): QueryWord => ({ help, takes: ["selection", "selection"] });

/** The declaration of each. Only a `<tagcade>` has them. */
export const QUERIES = {
  count: {
    help: "How many of a selection are in play; or for how many a test of it holds.",
    takes: ["selection", "number?"],
  },
  sum: overAll("The total of a value of it, over a selection."),
  least: overAll("The smallest of a value of it, over a selection. 0 of none."),
  most: overAll("The greatest of a value of it, over a selection. 0 of none."),
  at: { help: "How many of a selection have a point in their box.", takes: ["selection", "number", "number"] },
  overlaps: between("How many of a selection have a box that overlaps an object's."),
  distance: between("From one object's middle to another's."),
  bearing: between("The angle from one object's middle to another's, in degrees clockwise from up."),
  down: { help: "Whether a key is down.", takes: ["key"] },
  length: { help: "How many items a list has.", takes: ["list"] },
} satisfies Record<string, QueryWord>;
