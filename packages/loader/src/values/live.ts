import { type Expression, KEYS, type TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";
import { fold, refuseAt } from "../expressions/fold.js";
import { checkRange } from "../expressions/ranges.js";
import { type Asking, IT, measuredItem, SELF, type Written, writtenOf } from "../expressions/written.js";
import type { Holding } from "../names/explain.js";
import type { Scope } from "../names/scope.js";
import { Locals } from "./locals.js";
import { type Needs, refuseIt, refuseOther, refuseSelf } from "./needs.js";
import { createSelections, type Selections, type Use } from "./selections.js";
import type { StartingValues } from "./starting.js";

/** An expression that is evaluated while playing. Where no object is acting, there are no `needs`, and no `self`. */
export type LiveValueOf = (node: TreeNode | undefined, needs: Needs | undefined, written?: Written) => Expression;

/** What defines the values of commands, and the names that commands have made for them. */
export interface LiveValues {
  readonly live: LiveValueOf;
  readonly locals: Locals;
  readonly selections: Selections;
}

/** Only literals and window names are folded, since any variable can change. */
export function createLiveValues(scope: Scope, starting: StartingValues, report: Report): LiveValues {
  const locals = new Locals();
  const selections = createSelections(scope, locals, workOut, report);

  function workOut(written: Written, use: Use): Expression {
    const skip = (unused: Written): unknown => workOut(unused, use);
    const reader = {
      name: (name: string) => read(name, use),
      ask: (asking: Asking) => ask(asking, use) ?? Number.NaN,
      skip,
    };
    return fold(written, reader, refuseAt(use.at, report));
  }

  function read(name: string, use: Use): Expression {
    const { at, needs } = use;
    const local = locals.number(name);
    if (local) return { op: "local", name, slot: local.slot };
    const [owner = "", ...rest] = scope.isShort ? name.split(".") : [];
    if (rest.length > 0 && locals.object(owner)) {
      const selected = selections.select({ op: "name", name: owner }, use);
      return (selected && selections.partOf(selected, rest.join("."), name, at)) ?? Number.NaN;
    }
    if (owner === IT && !locals.object(IT)) return refuseIt(name, at, report);
    const binding = scope.bind(name, at, () => locals.names());
    if (typeof binding === "number" || binding.op !== "object") return binding;
    if (scope.isOther(binding.owner)) return needs?.touches ? binding : refuseOther(name, at, report);
    if (binding.owner !== SELF) return binding;
    if (!needs) return refuseSelf(name, at, report);
    if (needs.selfUses) {
      needs.selfUses.push({ at, name: binding.name });
      scope.useField(binding.name);
      return { op: "part", of: { by: "name", name: SELF }, name: binding.name };
    }
    needs.traits.push((draft) => scope.checkOwn(draft, binding.name, at));
    return binding;
  }

  function ask(asking: Asking, use: Use): Expression | undefined {
    if (asking.op === "index") return readIndexed(asking, use, "numbers");
    const item = measuredItem(asking);
    if (item) return readIndexed(item, use, "texts");
    const { op, args } = asking;
    const [first = 0, second = 0, third = 0] = args;
    if (op === "length") return starting.lengthOf(first, use.at);
    if (op === "down") return readKey(first, use.at);
    const of = selections.select(first, use);
    if (op === "at") {
      const [x, y] = [workOut(second, use), workOut(third, use)];
      return of && { op, of: of.selection, x, y };
    }
    if (op === "overlaps" || op === "distance" || op === "bearing") {
      const to = selections.select(second, use);
      return of && to && { op, from: of.selection, of: to.selection };
    }
    return locals.within(() => {
      const slot = locals.add(IT, { drafts: of?.drafts });
      const value = args.length > 1 ? { value: workOut(second, use) } : undefined;
      return of && { op, of: of.selection, slot, ...value };
    });
  }

  function readIndexed(written: Asking & { op: "index" }, use: Use, must: Holding): Expression | undefined {
    const { name, args, part } = written;
    if (part === undefined || scope.lists.has(name) || must === "texts") {
      const list = scope.listNamed(name, part, use.at, must);
      const index = workOut(args[0], use);
      return list && starting.isInList(index, name, use.at) ? { op: "item", name, index } : undefined;
    }
    const selected = selections.select({ op: "index", name, args }, use);
    return selected && selections.partOf(selected, part, part, use.at);
  }

  function readKey(written: Written, at: TreeNode): Expression | undefined {
    const key = typeof written === "object" && written.op === "name" ? written.name : "";
    if (KEYS.includes(key)) return { op: "down", key };
    return void report.add(
      "unknown-key",
      at.source,
      () => `${quote(key)} is not a key${didYouMean(key, () => KEYS)}`,
      key,
    );
  }

  const live: LiveValueOf = (node, needs, written = writtenOf(node)) =>
    node ? checkRange(workOut(written, { at: node, needs }), node, report) : Number.NaN;
  return { live, locals, selections };
}
