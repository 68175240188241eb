import type { Accessor, Document, Node } from "@gltf-transform/core";
import { accessorOf } from "./accessor.js";
import { flipAll } from "./axes.js";
import type { Motion } from "./motion.js";

/** Every world has this many frames in a second. */
const FRAMERATE = 60;

/** The last is rounded up, or a player would find the last frame past the end. */
function timesOf(frames: number): Float32Array<ArrayBuffer> {
  const times = new Float32Array(frames + 1).map((_, frame) => frame / FRAMERATE);
  if (times[frames] < frames / FRAMERATE) new Uint32Array(times.buffer)[frames]++;
  return times;
}

/** Adds `motion`, with a track for each value that changes. It uses up their keys. */
export function addAnimation(
  document: Document,
  nodes: readonly Node[],
  motions: readonly Motion[],
  frames: number,
): void {
  const animation = document.createAnimation("motion");
  function addTrack(
    part: number,
    path: "translation" | "rotation",
    times: Accessor,
    values: Float32Array<ArrayBuffer>,
  ): void {
    const [type, stride] = path === "rotation" ? (["VEC4", 4] as const) : (["VEC3", 3] as const);
    const output = accessorOf(document, type, flipAll(values, stride));
    const sampler = document.createAnimationSampler().setInput(times).setOutput(output).setInterpolation("LINEAR");
    const channel = document.createAnimationChannel().setTargetNode(nodes[part]).setTargetPath(path);
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
  }

  const times = timesOf(frames);
  if (motions.some(({ position, rotation }) => position.all ?? rotation.all)) {
    const input = accessorOf(document, "SCALAR", times);
    for (const { part, position, rotation } of motions) {
      if (position.all) addTrack(part, "translation", input, position.all);
      if (rotation.all) addTrack(part, "rotation", input, rotation.all);
    }
    return;
  }
  // An animation needs a track, and lasts as long as its longest.
  const [{ part, position }] = motions;
  const ends = Float32Array.from(new Set([0, times[frames]]));
  const values = Float32Array.from([...ends].flatMap(() => position.first));
  addTrack(part, "translation", accessorOf(document, "SCALAR", ends), values);
}
