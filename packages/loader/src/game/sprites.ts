import { type Expression, mapSprite, type ObjectDefinition, type Sprite } from "@tagcade/model";
import { type Draft, subject } from "../groups/draft.js";
import { type Look, mapHitbox } from "../groups/looks.js";
import type { Measure } from "../groups/measure.js";
import { createNeeds } from "../values/needs.js";
import { defined } from "./defined.js";
import type { DrawnValues } from "./drawn-values.js";
import type { ExpandedGame } from "./expanded-game.js";
import { checkBox } from "./extents.js";

/** How an object looks. */
export type Presentation = Pick<ObjectDefinition, "sprites" | "hitbox" | "draw">;

/** Of an object or, for a grid, of all its cells. */
export function definePresentation(draft: Draft, drawn: DrawnValues, game: ExpandedGame): Presentation {
  const { starting, live } = game;
  const settle = (measure: Measure): Expression => {
    const value = starting.value(measure, draft);
    if (typeof measure === "object" && measure.tag === "number") return live(measure, createNeeds());
    return draft.cell ? starting.shareRandom(value) : value;
  };

  function withLiveValues(sprite: Sprite, { fields }: Look): Sprite {
    if (!fields.if && !fields.frame && !fields.letters) return sprite;
    // Its frames go by its object's age.
    if (fields.if && sprite.kind === "image" && sprite.interval !== undefined) game.scope.useField("age");
    const [test, frame] = [fields.if, fields.frame].map((node) => node && drawn.of(node, draft));
    const letters = sprite.kind === "template" ? fields.letters && drawn.of(fields.letters, draft) : undefined;
    return { ...sprite, ...defined({ if: test, frame, letters }) };
  }

  if (draft.looks.list.some(({ grid }) => grid)) checkLayouts(draft, game);
  const sprites = draft.looks.list.map((look) => withLiveValues(mapSprite(look.sprite, settle), look));
  for (const look of draft.looks.list) checkBox(look, draft, game);
  const { hitbox } = draft.looks;
  return { sprites, hitbox: hitbox && mapHitbox(hitbox, settle), draw: drawn.drawOf(draft) };
}

/** The cells are objects, so every sprite must give the same ones, in the same places. */
function checkLayouts(draft: Draft, { starting, report }: ExpandedGame): void {
  const layoutOf = ({ grid }: Look): Expression[] =>
    grid
      ? ["columns", "rows", "x", "y"].map((tag, index) =>
          starting.value(grid.fields[tag] ?? (index < 2 ? Number.NaN : 0), draft),
        )
      : [];
  const [first, ...others] = draft.looks.list.map((look) => ({ grid: look.grid?.node, layout: layoutOf(look) }));
  for (const { grid, layout } of others) {
    const at = grid ?? first?.grid;
    const layouts = [first?.layout ?? [], layout];
    if (!at || layouts.flat().some(Number.isNaN) || JSON.stringify(layouts[0]) === JSON.stringify(layout)) continue;
    const fault =
      grid && first?.grid
        ? "grids that differ in columns, rows or padding"
        : "one sprite that is a grid and one that is not";
    report.add(
      "grid-mismatch",
      at.source,
      () => `${subject(draft, at)} has ${fault}; all its sprites must lay out the same cells`,
    );
  }
}
