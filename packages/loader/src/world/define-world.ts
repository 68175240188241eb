import type { TreeNode, WorldDefinition } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Pictures } from "../pictures/pictures.js";
import { defineRig } from "../rig/define-rig.js";
import { nameIn } from "../rig/properties.js";
import type { BuiltTree } from "../tree/built-tree.js";

/** The definition of a `<world>`, `<puppet>` or `<gib>`. It is only good if no error was reported. */
export async function defineWorld(
  { root: tree, pluginOf }: BuiltTree,
  pictures: Pictures,
  faults: Faults,
): Promise<{ definition: WorldDefinition }> {
  const around = (type: string, node: TreeNode): TreeNode =>
    ({ ...node, tag: type, type, children: [node] }) as TreeNode;
  const held = tree.type === "gib" ? around("joint", tree) : tree;
  const { rig, floors } = defineRig(
    held.type === "world" ? held : around("world", held),
    [],
    pictures,
    pluginOf,
    faults,
  );
  const name = nameIn(tree, faults);
  return {
    definition: { format: 1, kind: "world", ...(name && { name }), ...rig, floors, pictures: await pictures.decode() },
  };
}
