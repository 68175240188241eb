import type { Plugin, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Rigs } from "../groups/rigs.js";
import type { Budget } from "../limits/budget.js";
import type { Scope } from "../names/scope.js";
import type { LiveValues } from "../values/live.js";
import type { StartingValues } from "../values/starting.js";
import type { RoutineCalls } from "./routine-calls.js";

/** A game whose groups are expanded, so that every name in it can be looked up and every value worked out. */
export interface ExpandedGame extends Faults, Budget, LiveValues {
  readonly scope: Scope;
  readonly starting: StartingValues;
  readonly routines: RoutineCalls;
  readonly rigs: Rigs;
  readonly states: ReadonlyMap<string, TreeNode>;
  readonly sounds: ReadonlyMap<string, TreeNode>;
  /** The plug-in whose builder made a node. */
  pluginOf(node: TreeNode): Plugin | undefined;
  /** The questions about a selection that have had a good answer. Many commands ask the same one. */
  readonly answered: Set<string>;
}
