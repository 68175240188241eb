import type { Plugin, Source, TreeNode } from "@tagcade/model";
import type { Report } from "./diagnostics/report.js";
import { figure } from "./diagnostics/wording.js";
import type { Limits } from "./limits.js";
import type { Damage, Formula } from "./tree/building.js";

/** What every stage between the tree and the definition works with. */
export interface Checking {
  readonly report: Report;
  readonly damage: Damage;
  readonly formulas: readonly Formula[];
  readonly limits: Limits;
  /** The plug-in whose builder made a node, if one did. */
  pluginOf(node: TreeNode): Plugin | undefined;
  /** Counts the parts that expansion is about to make, and stops the load at the limit. */
  spend(nodes: number, at: Source): void;
}

export function createChecking(
  { report, damage, formulas, limits }: Pick<Checking, "report" | "damage" | "formulas" | "limits">,
  pluginOf: Checking["pluginOf"],
): Checking {
  let spent = 0;
  return {
    report,
    damage,
    formulas,
    limits,
    pluginOf,
    spend(nodes, at) {
      spent += nodes;
      if (spent <= limits.nodes) return;
      report.stop("node-limit", at, `the groups expand to more than the limit of ${figure(limits.nodes)} nodes`);
    },
  };
}
