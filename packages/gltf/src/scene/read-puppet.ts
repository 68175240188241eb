import type { PuppetFile, ReadContext } from "@tagcade/model";
import { openGltf } from "../file/open-gltf.js";
import { readBodies } from "./bodies.js";
import { readClips } from "./clips.js";
import { readTree } from "./tree.js";

/** Each node of the scene as a joint, and each animation as a clip. */
export async function readPuppet(context: ReadContext): Promise<PuppetFile> {
  const file = await openGltf(context);
  const tree = readTree(file.root);
  const bodies = await readBodies(file, tree);
  const joints = [...tree.values()].map(({ entry, index, parent, position, rotation, size }) => ({
    name: entry.text("name", "") || `node${entry.index}`,
    parent,
    position,
    rotation,
    size,
    ...bodies[index],
  }));
  return { joints, clips: readClips(file, tree) };
}
