import type { MapFile, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Limits } from "../limits/limits.js";
import { child, childrenOf, fieldsOf } from "../tree/nodes.js";
import { readMap, type TileMap } from "./maps.js";
import { SavedMap } from "./saved-maps.js";

/**
 * The `<map>`s of a group: those of rows or else, if any names a file, the saved ones. After a fault there are none of those.
 * The game has so many `objects` and `savedMaps` already.
 */
export function readMaps(
  group: TreeNode,
  objects: number,
  savedMaps: number,
  mapIn: (file: string) => MapFile | undefined,
  faults: Faults,
  limits: Limits,
): { readonly list: readonly TileMap[]; readonly saved?: readonly SavedMap[] } {
  const nodes = childrenOf(group, "map");
  const list: TileMap[] = [];
  if (!nodes.some((node) => child(node, "path"))) {
    for (const node of nodes) list.push(readMap(node, list.at(-1), objects, faults, limits));
    return { list };
  }
  const saved = nodes.flatMap((node, index) => {
    const stray = child(node, "row") ?? child(node, "gap");
    const message = `the maps of this group are files, which have their own tiles and sizes, so none takes a ${stray?.tag}`;
    if (stray) faults.report.add("conflicting-parts", stray.source, message);
    const { file = "" } = fieldsOf<{ file: string }>(child(node, "path"));
    const map = mapIn(file);
    return map ? new SavedMap(map, file, savedMaps + index, node.source) : [];
  });
  return { list, saved: saved.length === nodes.length ? saved : [] };
}
