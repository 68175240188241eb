import type { PuppetFile, Track } from "@tagcade/model";
import type { Entry } from "../file/entry.js";
import type { Gltf } from "../file/open-gltf.js";
import { flipAxes } from "../geometry/axes.js";
import { unitQuaternion } from "../geometry/matrices.js";
import { risingKeys, timesOf, valuesOf } from "./keys.js";
import type { Tree } from "./tree.js";

const BETWEEN = { LINEAR: "linear", STEP: "step", CUBICSPLINE: "cubic" } as const;

/** Programs that bake every track leave noise of about this share in those that hold still. */
const NOISE = 1e-4;

/** Whether any key differs from `rest`, or any tangent between two keys from 0. */
function changes(values: Float32Array, rest: readonly number[], isCubic: boolean): boolean {
  return values.some((value, at) => {
    const still = rest[at % rest.length];
    const isTangent = isCubic && Math.floor(at / rest.length) % 3 !== 1;
    if (isTangent && (at < rest.length || at >= values.length - rest.length)) return false;
    return Math.abs(isTangent ? value : value - still) > NOISE * (Math.abs(still) || 1);
  });
}

/** The weights that a node's morph targets have while nothing plays. */
function restingWeights(root: Entry, node: Entry): readonly number[] {
  if (!node.has("mesh")) return [];
  const mesh = node.link("mesh", root.list("meshes", "mesh"));
  const weights = (node.has("weights") ? node : mesh).numbers("weights");
  const targets = mesh.list("primitives", "primitive")[0]?.list("targets", "target") ?? [];
  return targets.map(({ index }) => weights[index] ?? 0);
}

function normalise(values: number[], isCubic: boolean): void {
  for (let at = isCubic ? 4 : 0; at < values.length; at += isCubic ? 12 : 4)
    for (const [part, value] of unitQuaternion(values.slice(at, at + 4)).entries()) values[at + part] = value;
}

/** As in three.js, a clip lasts until the last key of any channel, even one that is left out. */
export function readClips(file: Gltf, tree: Tree): PuppetFile["clips"] {
  const { root } = file;
  /** The first place where each kind of track that is left out changes something. */
  const lost = new Map<string, string>();
  let doubled: Entry | undefined;
  const clips = root.list("animations", "animation").map((animation) => {
    const tracks = new Map<string, Track>();
    let seconds = 0;
    for (const channel of animation.list("channels", "channel")) {
      const target = channel.part("target");
      if (!target.has("node")) continue;
      const [entry, path] = [target.link("node", root.list("nodes", "node")), target.text("path")];
      const weights = path === "weights" ? restingWeights(root, entry) : undefined;
      const sampler = channel.link("sampler", animation.list("samplers", "sampler"));
      const times = timesOf(file, sampler);
      if (times.length === 0 || weights?.length === 0) continue;
      seconds = Math.max(seconds, times[times.length - 1]);
      const node = tree.get(entry);
      if (!node) continue;
      const between = sampler.choice("interpolation", BETWEEN, "LINEAR");
      const isCubic = between === "cubic";
      const elements = times.length * (isCubic ? 3 : 1);
      if (weights || path === "scale") {
        const [kind, rest] = weights ? ["morph weights", weights] : ["size", node.size];
        if (changes(valuesOf(file, sampler, elements * rest.length), rest, isCubic) && !lost.has(kind))
          lost.set(kind, `${entry.place} in ${animation.place}`);
      } else if (tracks.has(`${path} ${node.index}`)) doubled ??= channel;
      else if (path === "translation" || path === "rotation") {
        const [property, width] = path === "rotation" ? ([path, 4] as const) : (["position", 3] as const);
        const keys = risingKeys(times, flipAxes(valuesOf(file, sampler, elements * width, width), width));
        if (property === "rotation") normalise(keys.values, isCubic);
        tracks.set(`${path} ${node.index}`, { joint: node.index + 1, property, between, ...keys });
      }
    }
    return { name: animation.text("name", "") || `clip${animation.index}`, seconds, tracks: [...tracks.values()] };
  });
  const [first] = lost.values();
  if (first) root.context.warn(`tracks of ${[...lost.keys()].join(" and of ")} are left out, such as that of ${first}`);
  if (doubled) root.context.warn(`${doubled.place} moves what an earlier one does; such channels are left out`);
  return clips;
}
