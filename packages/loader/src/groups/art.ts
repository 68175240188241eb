import type { TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";
import type { Limits } from "../limits/limits.js";
import type { Pictures } from "../pictures/pictures.js";
import { byName } from "../tree/declared-names.js";
import { child, childrenOf } from "../tree/nodes.js";
import { type Palette, type PixelRows, paletteOf, readPixelRows } from "./pixel-rows.js";
import { type Counter, readSheet, type Sheet } from "./sheets.js";
import type { TextsOf } from "./template.js";

/** What a game declares once for the shapes of all its objects. */
export interface Art {
  readonly pictures: Pictures;
  /** The window's `<font>`. */
  readonly font: TreeNode | undefined;
  readonly textsOf: TextsOf;
  /** The sheet that an element's text names. Undefined, with an error, if there is none, or it is faulty. */
  sheetOf(name: TreeNode): Sheet | undefined;
  /** A bitmap's rows, in the game's colours and those of its own palette. */
  rowsOf(rows: readonly TreeNode[], palette: TreeNode | undefined): PixelRows;
}

export function readArt(
  game: TreeNode,
  textsOf: TextsOf,
  countOf: Counter,
  pictures: Pictures,
  faults: Faults,
  limits: Limits,
): Art {
  const { report, damage } = faults;
  const palette = paletteOf(childrenOf(game, "palette"));
  const sheets = new Map<string, Sheet | undefined>();
  for (const [name, node] of byName(game.children, "sheet", report))
    sheets.set(name, readSheet(node, palette, countOf, pictures, faults, limits));
  /** Members that change only a bitmap's colour or scale keep its list of rows, and so share what is made of it. */
  const bitmaps = new Map<readonly TreeNode[], Map<TreeNode | undefined, PixelRows>>();
  return {
    pictures,
    textsOf,
    font: child(child(game, "window"), "font"),
    sheetOf({ value: name, source }) {
      if (typeof name !== "string") return undefined;
      if (sheets.has(name) || damage.names.has(name)) return sheets.get(name);
      const fix = (): string =>
        didYouMean(name, () => sheets.keys()) || (/\.\w{3,8}$/.test(name) ? '; a file is named by path="…"' : "");
      return void report.add("unknown-sheet", source, () => `there is no sheet named ${quote(name)}${fix()}`, name);
    },
    rowsOf(rows, own) {
      const made = bitmaps.get(rows) ?? new Map<TreeNode | undefined, PixelRows>();
      const colors = (): Palette => palette && paletteOf([own], palette);
      const art = made.get(own) ?? readPixelRows(rows, colors, "bitmap", report, limits);
      bitmaps.set(rows, made.set(own, art));
      return art;
    },
  };
}
