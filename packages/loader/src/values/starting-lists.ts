import type { Expression, TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { figure, quote } from "../diagnostics/wording.js";
import type { Written } from "../expressions/written.js";
import type { Scope } from "../names/scope.js";

/** What is known of a game's lists at load. Each number is NaN after a fault, which has been reported. */
export interface StartingLists {
  /** Of the list that an argument names. */
  lengthOf(list: Written, at: TreeNode): number;
  /** False, with an error, if an index is known to be outside a list. */
  isInList(index: Expression, name: string, at: TreeNode): boolean;
  /** An item's starting value, which must be known at load. */
  itemOf(name: string, index: Expression, at: TreeNode): number;
}

export function createStartingLists(
  scope: Scope,
  value: (node: TreeNode) => Expression,
  report: Report,
): StartingLists {
  function lengthOf(written: Written, at: TreeNode): number {
    const list = scope.listNamed(
      typeof written === "object" && written.op === "name" ? written.name : "",
      undefined,
      at,
    );
    if (!list?.size) return list?.items.length ?? Number.NaN;
    const [size, least] = [value(list.size), Math.max(1, list.items.length)];
    if (typeof size !== "number")
      report.add(
        "not-constant",
        list.node.source,
        "the size of a list must be known at load, with no random number or kept value behind it",
        "size",
      );
    else if (Number.isNaN(size) || (Number.isInteger(size) && size >= least)) return size;
    else
      report.add(
        "out-of-range",
        list.node.source,
        `the size of this list is ${size}, and must be a whole number from ${figure(least)}`,
        "size",
      );
    return Number.NaN;
  }

  function isInList(index: Expression, name: string, at: TreeNode): boolean {
    const length = lengthOf({ op: "name", name }, at);
    if (typeof index !== "number" || !(index <= -1 || index >= length)) return true;
    report.add(
      "out-of-range",
      at.source,
      `${quote(name)} has no item ${index}: they are numbered from 0 to ${length - 1}`,
      name,
    );
    return false;
  }

  return {
    lengthOf,
    isInList,
    itemOf(name, index, at) {
      if (Number.isNaN(index) || !isInList(index, name, at)) return Number.NaN;
      const node = typeof index === "number" ? scope.lists.get(name)?.items[Math.trunc(index)] : undefined;
      const item = node ? value(node) : typeof index === "number" ? 0 : index;
      if (typeof item === "number") return item;
      const fault = `a starting value reads an item of ${quote(name)} only if both it and its index are known at load`;
      report.add("not-constant", at.source, `${fault}; <set> this in a <sequence> instead`, name);
      return Number.NaN;
    },
  };
}
