import type { TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import type { Draft } from "../groups/draft.js";

/** What a rule, action or timer asks of each object that has it. Each check reports its own fault. */
export interface Needs {
  /** These depend only on what the members of a group share. */
  readonly traits: ((draft: Draft) => void)[];
  readonly looks: ((draft: Draft) => void)[];
  /** Whether it is a touch rule, where `other` means something. */
  touches: boolean;
  /** Set in a routine, whose `self` may be any of several objects. It has each use of that, and the value that it names. */
  readonly selfUses?: { readonly at: TreeNode; readonly name?: string }[];
}

export const createNeeds = (): Needs => ({ traits: [], looks: [], touches: false });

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

export function refuseIt(name: string, at: TreeNode, report: Report): number {
  const places = "an <each> with no as, a <spawn>, or the second part of count, sum, least or most";
  report.add("misplaced-it", at.source, `${quote(name)} means nothing here; "it" is the object of ${places}`, name);
  return Number.NaN;
}
