// Labels the origins of a world's values.

import type { Origin } from "@tagcade/loader";
import type { Part } from "@tagcade/model";
import { figure, keyOf } from "./nodes.js";
import type { StartingValue } from "./origins.js";
import type { Entry } from "./outline.js";

/** The definition's value, where that may not be what was written. */
function settled(part: Part, { path: [field], node }: Origin): unknown {
  if (part.kind === "behaviour") return undefined;
  if (field === "orientation" || field === "size") return part[field];
  return field === "position" && node.tag !== field ? part.position : node.value;
}

function labelOf([first = "", ...rest]: Origin["path"]): string {
  if (rest[0] === "outputs") return `output ${Number(rest[1]) + 1}`;
  return first === "attachment" ? "attaches at" : (rest[0] ?? first);
}

/** The values of the world, puppet, joint, gib or floor that a row stands for. Any other row has none. */
export function partValues({ node, isPart }: Entry, part: Part, origins: readonly Origin[]): StartingValue[] {
  const isOwn = ({ path: [field], giver }: Origin): boolean =>
    isPart
      ? field !== "floor"
      : keyOf(giver.source) === keyOf(node.source) && giver.tag === node.tag && field !== "attachment";
  return origins.filter(isOwn).map((origin) => {
    const value = settled(part, origin);
    const plain = typeof value === "number" || origin.node.type === "color" ? (value as number | string) : undefined;
    return {
      label: labelOf(origin.path),
      value: Array.isArray(value) ? value.map(figure).join(" ") : plain,
      terms: [origin],
    };
  });
}
