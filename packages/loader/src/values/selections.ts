import type { Expression, PartReference, Selection, TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";
import { IT, SELF, type Written } from "../expressions/written.js";
import type { Draft } from "../groups/draft.js";
import type { Scope } from "../names/scope.js";
import type { Locals } from "./locals.js";
import { type Needs, refuseIt, refuseOther, refuseSelf } from "./needs.js";

/** A selection, and the objects that it can hold, where those are known at load. */
export interface Selected {
  readonly selection: Selection;
  readonly drafts: Iterable<Draft> | undefined;
}

/** Where an expression or a name is written. */
export interface Use {
  readonly at: TreeNode;
  readonly needs: Needs | undefined;
}

/** Each gives undefined after a fault, which has been reported. */
export interface Selections {
  select(written: Written, use: Use): Selected | undefined;
  /** A variable or property of one of them. `written` is how the author named it. */
  partOf(selected: Selected, name: string, written: string, at: TreeNode): PartReference | undefined;
}

export function createSelections(
  scope: Scope,
  locals: Locals,
  workOut: (written: Written, use: Use) => Expression,
  report: Report,
): Selections {
  function byName(name: string, { at, needs }: Use): Selected | undefined {
    const bound = locals.object(name);
    if (bound) return { selection: { by: "slot", name, slot: bound.slot }, drafts: bound.object?.drafts };
    if (name === IT) return void refuseIt(name, at, report);
    if (name === SELF && !needs) return void refuseSelf(name, at, report);
    if (scope.isOther(name) && !needs?.touches) return void refuseOther(name, at, report);
    if (name === SELF) needs?.selfUses?.push({ at });
    if (name === SELF || scope.isOther(name)) return { selection: { by: "name", name }, drafts: undefined };
    if (scope.isClass(name)) return { selection: { by: "class", name }, drafts: scope.ofClass(name, at) };
    const drafts = scope.select(name, at, true);
    return drafts && { selection: { by: "name", name }, drafts };
  }

  return {
    select(written, use) {
      if (typeof written === "object" && written.op === "name") return byName(written.name, use);
      if (typeof written !== "object" || written.op !== "index" || written.part !== undefined) {
        const message =
          "this takes a selection: an object, a group or a class by its name, or one of those as in tiles[i]";
        return void report.add("bad-expression", use.at.source, message);
      }
      const [whole, index] = [byName(written.name, use), workOut(written.args[0], use)];
      return whole && { selection: { by: "index", of: whole.selection, index }, drafts: whole.drafts };
    },
    partOf({ selection, drafts }, name, written, at) {
      if (scope.useField(name) || scope.someHas(drafts, name)) return { op: "part", of: selection, name };
      const fix = (): string => didYouMean(name, () => scope.valuesOf(drafts));
      report.add(
        "unknown-variable",
        at.source,
        () => `no object that this can be has the variable ${quote(name)}${fix()}`,
        written,
      );
      return undefined;
    },
  };
}
