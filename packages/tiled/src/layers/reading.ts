import type { LayerFile, Size } from "@tagcade/model";
import type { Budget } from "../syntax/budget.js";
import type { Numbering } from "../tiles/numbering.js";
import type { Palette } from "../tiles/palette.js";

/** What the layers of one map share. */
export interface Reading {
  /** In pixels. */
  readonly cell: Size;
  readonly runsLeft: boolean;
  readonly runsUp: boolean;
  readonly numbering: Numbering;
  readonly palette: Palette;
  readonly budget: Budget;
}

/** What is in a layer. */
export type Content = Pick<LayerFile, "grid" | "things">;
