import type { TreeNode, WindowDefinition } from "@tagcade/model";
import type { Checking } from "../checking.js";
import { silenced } from "../diagnostics/report.js";
import type { Counter } from "../groups/expand.js";
import { ObjectNames } from "../names/object-names.js";
import { createScope } from "../names/scope.js";
import { createStarting, type Starting } from "./starting.js";

/** Counts decide which objects there are, so they are worked out first, from the window and the globals alone. */
export interface Counts {
  readonly of: Counter;
  /** Says what is wrong with those that failed. With every name known, a misspelt one can be told from a refused one. */
  explain(starting: Starting): void;
}

export function createCounts(
  window: WindowDefinition,
  globals: ReadonlyMap<string, TreeNode>,
  checking: Checking,
): Counts {
  const { report } = checking;
  const quiet = { ...checking, report: silenced(report) };
  const early = createStarting(
    createScope(window, globals, { drafts: [], names: new ObjectNames([], checking.report) }, quiet),
    [],
    quiet,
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
        const message = `<${node.tag}> decides how many objects there are, so it may read only window names and globals, with no <random> or object behind them`;
        report.add("not-constant", node.source, message);
      }
    },
  };
}
