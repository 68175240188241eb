import { Document, Logger, type Node, WebIO } from "@gltf-transform/core";
import type { DepthScene } from "@tagcade/model";
import { addAnimation } from "./animation.js";
import { flipped } from "./axes.js";
import { addLooks } from "./looks.js";
import { recordMotion } from "./motion.js";
import { Unlit } from "./unlit.js";

const MOST_FRAMES = 1_000_000;
const MOST_PARTS = 100_000;
/** Parts times frames. Each may take 28 bytes. */
const MOST_POSES = 10_000_000;

const figure = (count: number): string => count.toLocaleString("en");

/**
 * Writes a world as the bytes of a `.glb` file, in which frames 0 to `frames` are one animation, `motion`. It asks `sceneAt`
 * for each of those once, in order. What is too big to write rejects with a `RangeError`, before frame 1 is asked for.
 *
 * @example
 * const bytes = await writeGlb(120, (frame) => {
 *   if (frame > 0) world.step();
 *   return world.drawInDepth();
 * });
 */
export async function writeGlb(frames: number, sceneAt: (frame: number) => DepthScene): Promise<Uint8Array> {
  if (!Number.isInteger(frames) || frames < 0) throw new RangeError("frames must be a whole number from 0");
  const first = sceneAt(0);
  const { world } = first;
  checkSize(world.parts.length, frames);
  const motions = recordMotion(first, frames, sceneAt);

  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  document.getRoot().getAsset().generator = "Tagcade";
  document.createBuffer();
  const scene = document.createScene(world.name);
  document.getRoot().setDefaultScene(scene);
  const nodes: Node[] = [];
  for (const { part, position, rotation, size } of motions) {
    const [x, y, z, w] = rotation.first;
    nodes[part] = document
      .createNode(world.parts[part].name)
      .setTranslation(flipped(position.first))
      .setRotation([...flipped([x, y, z]), w])
      .setScale([...size]);
  }
  const later = addLooks(document, scene, world, nodes);
  for (const { part } of motions) (nodes[world.parts[part].parent] ?? scene).addChild(nodes[part]);
  for (const [parent, node] of later) parent.addChild(node);
  addAnimation(document, nodes, motions, frames);
  return new WebIO().registerExtensions([Unlit]).writeBinary(document);
}

function checkSize(parts: number, frames: number): void {
  if (parts > MOST_PARTS)
    throw new RangeError(`this world has ${figure(parts)} parts, and the limit is ${figure(MOST_PARTS)}`);
  const most = Math.min(MOST_FRAMES, Math.floor(MOST_POSES / parts));
  if (frames > most)
    throw new RangeError(`${figure(frames)} frames are too many; the limit for this world is ${figure(most)}`);
}
