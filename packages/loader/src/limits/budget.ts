import type { Source } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { figure } from "../diagnostics/wording.js";
import type { Limits } from "./limits.js";

/** A load's limits, and how much of the one on nodes its groups have used. */
export interface Budget {
  readonly limits: Limits;
  /** Counts the nodes that expansion is about to make, and stops the load at the limit. */
  spend(nodes: number, at: Source): void;
}

export function createBudget(limits: Limits, report: Report): Budget {
  let spent = 0;
  return {
    limits,
    spend(nodes, at) {
      spent += nodes;
      if (spent <= limits.nodes) return;
      report.stop("node-limit", at, `the groups expand to more than the limit of ${figure(limits.nodes)} nodes`);
    },
  };
}
