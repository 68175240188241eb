import type { TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { place, quote } from "../diagnostics/wording.js";
import { SELF } from "../values/written.js";

/** What one name selects: the objects from `start` up to, but not including, `end`. */
export interface Selection {
  readonly start: number;
  end: number;
  readonly node: TreeNode;
}

/** The one namespace of objects, members, cells and groups. */
export type ObjectNames = Map<string, Selection>;

/** False, with an error, if the name is taken or reserved. */
export function claimName(names: ObjectNames, name: string, selection: Selection, report: Report): boolean {
  const { node } = selection;
  const first = names.get(name);
  if (!first && name !== SELF) {
    names.set(name, selection);
    return true;
  }
  if (!first)
    report.add("bad-name", node.source, `"${SELF}" means the object that is acting; choose another name`, name);
  else {
    const message = `the name ${quote(name)} is used twice: here, and by the <${first.node.tag}> at ${place(first.node.source)}`;
    report.add("duplicate-name", node.source, message, name);
  }
  return false;
}
