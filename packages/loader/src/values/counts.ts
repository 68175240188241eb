import type { TreeNode, WindowDefinition } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { silenced } from "../diagnostics/report.js";
import { ObjectNames } from "../groups/object-names.js";
import type { Counter } from "../groups/sheets.js";
import type { Budget } from "../limits/budget.js";
import type { Declared } from "../names/declared.js";
import { createScope } from "../names/scope.js";
import type { StartingValues } from "./starting.js";
import { createStartingValues } from "./starting.js";

/** Counts decide which objects there are, so they are worked out first, from the window and the globals alone. */
export interface Counts {
  readonly of: Counter;
  /** Says what is wrong with those that failed. With every name known, a misspelt one can be told from a refused one. */
  explain(starting: StartingValues): void;
}

export function createCounts(window: WindowDefinition, declared: Declared, faults: Faults, budget: Budget): Counts {
  const { report } = faults;
  const quiet = { ...faults, report: silenced(report) };
  const early = createStartingValues(
    createScope({ window }, declared, { drafts: [], maps: [], names: new ObjectNames([], report) }, false, quiet),
    [],
    quiet.report,
    budget,
  );
  const unknown = new Set<TreeNode>();
  return {
    of(node) {
      if (!node) return undefined;
      const value = early.value(node);
      if (typeof value !== "number" || Number.isNaN(value)) unknown.add(node);
      else if (Number.isInteger(value) && value >= 1) return value;
      else report.add("out-of-range", node.source, `<${node.tag}> is ${value}, and must be a whole number from 1`);
      return undefined;
    },
    explain(starting) {
      for (const node of unknown) {
        if (Number.isNaN(starting.value(node))) continue;
        const message = `<${node.tag}> decides how many ${isOfCell(node) ? "frames" : "objects"} there are, so it may read only window names and globals, with no <random> or object behind them${declared.kept.size > 0 ? ", and none that is kept" : ""}`;
        report.add("not-constant", node.source, message);
      }
    },
  };
}

const isOfCell = ({ tag }: TreeNode): boolean => tag === "width" || tag === "height";
