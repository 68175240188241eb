import type { Sprite, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Budget } from "../limits/budget.js";
import type { Art } from "./art.js";
import type { Shape } from "./shapes.js";

/** One number of a sprite: its element, a default, or NaN if it is missing. */
export type Measure = TreeNode | number;

/** A sprite of one kind, with its numbers not yet worked out, and without its live values. */
export type Unsettled<Kind extends Sprite["kind"]> = Extract<Sprite<Measure>, { kind: Kind }>;

/** What it takes to make a sprite of a shape. */
export interface Workshop extends Faults {
  readonly art: Art;
  readonly budget: Budget;
  readonly isShort: boolean;
  /** Notes a field that a shape needs and does not have, and gives NaN. */
  lack(shape: Shape, field: string): number;
  /** The index of the look that an element names. Undefined, with an error, if there is none. */
  lookNamed(name: string, at: TreeNode): number | undefined;
}

export const colorOf = ({ fields }: Shape): string => (fields.color?.value as string | undefined) ?? "#ffffff";
