import type { Expression, TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import { fold, refuseAt } from "../expressions/fold.js";
import { checkRange } from "../expressions/ranges.js";
import { SELF, type Written, writtenOf } from "../expressions/written.js";
import type { Draft } from "../groups/draft.js";
import type { Scope } from "../names/scope.js";

/** What a rule, action or timer asks of each object that has it. Each check reports its own fault. */
export interface Needs {
  /** These depend only on what the members of a group share. */
  readonly traits: ((draft: Draft) => void)[];
  readonly looks: ((draft: Draft) => void)[];
  /** Whether it is a touch rule, where `other` means something. */
  touches: boolean;
}

export const createNeeds = (): Needs => ({ traits: [], looks: [], touches: false });

/** An expression that is evaluated while playing. Where no object is acting, there are no `needs`, and no `self`. */
export type LiveValueOf = (node: TreeNode | undefined, needs: Needs | undefined, written?: Written) => Expression;

/** Only literals and window names are folded, since any variable can change. */
export function createLiveValues(scope: Scope, report: Report): LiveValueOf {
  return (node, needs, written = writtenOf(node)) => {
    if (!node) return Number.NaN;
    const read = (name: string): Expression => {
      const binding = scope.bind(name, node);
      if (typeof binding === "number" || binding.op !== "object") return binding;
      if (scope.isOther(binding.owner)) return needs?.touches ? binding : refuseOther(name, node, report);
      if (binding.owner !== SELF) return binding;
      if (!needs) return refuseSelf(name, node, report);
      needs.traits.push((draft) => scope.checkOwn(draft, binding.name, node));
      return binding;
    };
    return checkRange(fold(written, read, refuseAt(node, report)), node, report);
  };
}

export function refuseSelf(name: string, at: TreeNode, report: Report): number {
  report.add(
    "misplaced-self",
    at.source,
    `${quote(name)} means nothing in a state, which belongs to no object; name the object`,
    name,
  );
  return Number.NaN;
}

export function refuseOther(name: string, at: TreeNode, report: Report): number {
  report.add(
    "misplaced-other",
    at.source,
    `${quote(name)} means something only in a touch rule, where "other" is the object touched`,
    name,
  );
  return Number.NaN;
}
