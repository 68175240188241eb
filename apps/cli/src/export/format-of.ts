import { UsageError } from "../errors/failure.js";
import type { Arguments } from "../usage/command.js";

/** What `export` is to write, by the name of the file. It refuses the flags of a model for a page. */
export function formatOf(path: string, { flags }: Arguments): "model" | "page" {
  if (/\.glb$/i.test(path)) return "model";
  if (/\.(?:gltf|obj|bvh)$/i.test(path))
    throw new UsageError(`cannot write ${path}: export writes a page as .html, and a model as .glb`);
  const name = ["frames", "seed", "send"].find((flag) => flags.has(flag));
  if (name) throw new UsageError(`--${name} is for a .glb file, and ${path} would be a page`);
  return "page";
}
