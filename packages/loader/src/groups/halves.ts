import type { TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { place, quote } from "../diagnostics/wording.js";

export type Half = "x" | "y" | "vx" | "vy";

/** The half that each child of an object gives by itself. */
export const HALVES: ReadonlyMap<string, Half> = new Map([
  ["x", "x"],
  ["cx", "x"],
  ["y", "y"],
  ["cy", "y"],
  ["vx", "vx"],
  ["vy", "vy"],
]);

export const isMiddle = (node: TreeNode | undefined): boolean => node?.tag === "cx" || node?.tag === "cy";

/** Refuses a half that one element gives in two ways. */
export function checkHalves({ children }: TreeNode, report: Report): void {
  if (children.length < 2 || !children.some((part) => part.type === "halves" || isMiddle(part))) return;
  const givers = new Map<string, TreeNode>();
  for (const part of children) {
    const prefix = part.tag === "position" ? "" : part.tag === "velocity" ? "v" : undefined;
    for (const half of prefix === undefined ? [HALVES.get(part.tag)] : part.children.map(({ tag }) => prefix + tag)) {
      if (half === undefined) continue;
      const first = givers.get(half);
      if (!first) givers.set(half, part);
      else {
        const message = `its ${half} is given twice: by <${part.tag}> here, and by ${quote(first.tag)} at ${place(first.source)}; remove one`;
        report.add("conflicting-parts", part.source, message);
      }
    }
  }
}
