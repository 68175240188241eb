import type { TreeNode } from "@tagcade/model";
import type { Expansion } from "../groups/expand.js";
import { fieldsOf } from "../tree/nodes.js";

/** Tells, by its index, whether an object that does not say `enabled` takes part in collisions. */
export function createTakingPart({ drafts, names }: Pick<Expansion, "drafts" | "names">): (index: number) => boolean {
  const isNamed = new Uint8Array(drafts.length);
  const seen = new Set<readonly TreeNode[] | string>();
  for (const { traits } of drafts) {
    if (traits.rules.length === 0 || seen.has(traits.rules)) continue;
    seen.add(traits.rules);
    for (const rule of traits.rules) {
      const { object } = fieldsOf<{ object: string }>(rule);
      if (object === undefined || seen.has(object)) continue;
      seen.add(object);
      const selection = names.get(object);
      if (selection) isNamed.fill(1, selection.start, selection.end);
    }
  }
  return (index) => {
    const traits = drafts[index]?.traits;
    return isNamed[index] === 1 || traits?.class !== undefined || Boolean(traits?.rules.length);
  };
}
