import type { Faults } from "../diagnostics/damage.js";
import { figure, quote } from "../diagnostics/wording.js";
import type { Budget } from "../limits/budget.js";
import { type Completeness, createCompleteness } from "./completeness.js";
import type { Draft } from "./draft.js";
import { ObjectNames } from "./object-names.js";
import type { Rigs } from "./rigs.js";
import type { Counter } from "./sheets.js";

/** The columns and rows of a grid. */
type Layout = readonly [number, number] | undefined;

/** The objects so far, in file order, and their names. */
export interface Roster {
  readonly drafts: Draft[];
  readonly names: ObjectNames;
  readonly completeness: Completeness;
  /** That of its grid, if it has one, once `count` such objects are known to be within the limits. */
  layoutOf(draft: Draft, count: number): Layout;
  /** Adds an object, or the cells of its grid. If it is `named`, it claims its name. */
  add(draft: Draft, layout: Layout, named: boolean): void;
}

export function createRoster(
  countOf: Counter,
  rigs: Rigs,
  isShort: boolean,
  { report, damage }: Faults,
  budget: Budget,
): Roster {
  const { limits } = budget;
  const drafts: Draft[] = [];
  const names = new ObjectNames(drafts, report);

  function layoutOf(draft: Draft, count: number): Layout {
    const { name, node, looks, traits } = draft;
    const grid = looks.first?.grid;
    const columns = grid ? countOf(grid.fields.columns) : 1;
    const rows = grid ? countOf(grid.fields.rows) : 1;
    const added = count * (columns ?? 1) * (rows ?? 1);
    if (drafts.length + added > limits.objects) {
      const total = `${figure(drafts.length + added)} objects, past the limit of ${figure(limits.objects)}`;
      report.stop("object-limit", node.source, `with ${quote(name)} the game has ${total}`);
    }
    const parts = rigs.of(draft)?.rig.parts.length ?? 0;
    budget.spend(
      added *
        (traits.variables.size +
          traits.timers.length +
          traits.whens.length +
          traits.sequences.length +
          looks.list.length +
          parts),
      node.source,
    );
    if (columns === undefined || rows === undefined || looks.lacks.length > 0) damage.names.add(name);
    return grid && [columns ?? 1, rows ?? 1];
  }

  function add(draft: Draft, layout: Layout, named: boolean): void {
    const claimed = named && names.claim(draft.name, draft.node, layout ? layout[0] * layout[1] : 1);
    if (!layout) return void drafts.push(draft);
    let first: Draft | undefined;
    for (let column = 0; column < layout[0]; column++) {
      for (let row = 0; row < layout[1]; row++) {
        const cell = {
          ...draft,
          name: `${draft.name}.${column + 1}.${row + 1}`,
          index: column * layout[1] + row,
          cell: { grid: draft.name, column, row, first },
        };
        if (claimed) names.claim(cell.name, draft.node, 1);
        drafts.push(cell);
        first ??= cell;
      }
    }
  }

  return { drafts, names, completeness: createCompleteness(isShort), layoutOf, add };
}
