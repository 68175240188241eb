import type { TreeNode, WorldDefinition } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Pictures } from "../pictures/pictures.js";
import { defineRig } from "../rig/define-rig.js";
import { nameIn } from "../rig/properties.js";
import type { BuiltTree } from "../tree/built-tree.js";
import { createOrigins, type WorldOrigins } from "./origins.js";

/** The definition of a `<world>`, `<puppet>` or `<gib>`. It is only good if no error was reported. */
export async function defineWorld(
  { root: tree, pluginOf, imports }: BuiltTree,
  pictures: Pictures,
  faults: Faults,
): Promise<{ definition: WorldDefinition } & WorldOrigins> {
  const around = (type: string, node: TreeNode): TreeNode =>
    ({ ...node, tag: type, type, children: [node] }) as TreeNode;
  const held = tree.type === "gib" ? around("joint", tree) : tree;
  const root = held.type === "world" ? held : around("world", held);
  const { rig, floors, references } = defineRig(root, [], pictures, { pluginOf, imports }, faults);
  const name = nameIn(tree, faults);
  const hasModels = Object.values(references).some(({ length }) => length > 0) && !faults.report.failed();
  const models = hasModels && (await (await import("./models.js")).defineModels(references, imports, pictures, faults));
  const decoded = await pictures.decode();
  return {
    ...createOrigins(root, rig.parts),
    definition: {
      format: 1,
      kind: "world",
      ...(name && { name }),
      ...rig,
      floors,
      pictures: decoded,
      ...(models && { models }),
    },
  };
}
