import type { TreeNode, Vector3 } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Report } from "../diagnostics/report.js";
import { nearest } from "../diagnostics/suggest.js";
import { quote, tagged } from "../diagnostics/wording.js";
import { child } from "../tree/nodes.js";

export const ORIGIN: Vector3 = [0, 0, 0];

/** Far enough for any world, and near enough that no sum of places overflows. */
const FARTHEST = 1e9;

export function combine(a: Vector3, b: Vector3, halves: (a: number, b: number) => number): Vector3 {
  return [halves(a[0], b[0]), halves(a[1], b[1]), halves(a[2], b[2])];
}

/** The child with this tag, if it is sound. One that a `type` attribute made something else is an error. */
export function typedChild(
  node: TreeNode | undefined,
  tag: string,
  types: readonly string[],
  { report, damage }: Faults,
): TreeNode | undefined {
  const found = child(node, tag);
  if (!found || damage.nodes.has(found)) return undefined;
  if (types.includes(found.type)) return found;
  report.add(
    "unknown-type",
    found.source,
    `${tagged(tag)} cannot be read as a ${found.type} here; leave its type out`,
    found.type,
  );
  return undefined;
}

export function nameIn(node: TreeNode, faults: Faults): string | undefined {
  return (typedChild(node, "name", ["string"], faults)?.value as string | undefined) || undefined;
}

/** A place or some angles. One number, as in `<orientation type="number">`, is about z. */
export function vectorIn(node: TreeNode | undefined, tag: string, faults: Faults): Vector3 {
  const found = typedChild(node, tag, tag === "position" ? ["vector"] : ["vector", "angles", "number"], faults);
  if (!found) return ORIGIN;
  const vector = (typeof found.value === "number" ? [0, 0, found.value] : found.value) as Vector3;
  if (vector.every((half) => Math.abs(half) <= FARTHEST)) return vector;
  faults.report.add("out-of-range", found.source, `the numbers of ${tagged(tag)} must be from -1e9 to 1e9`);
  return ORIGIN;
}

const PLACING = ["position", "orientation"];

/** A property may have any tag, so a slip in one of those that place things would pass unseen. */
export function checkSpelling({ tag, type, source }: TreeNode, report: Report): void {
  const guess = (type === "vector" || type === "angles") && !PLACING.includes(tag) && nearest(tag, PLACING);
  if (guess)
    report.add("no-effect", source, `the property ${quote(tag)} places nothing; did you mean ${tagged(guess)}?`);
}
