import { readDocument } from "./document.js";
import type { Part } from "./part.js";

/** Follows a path in a part to a file of its own, of which something is made only once. */
export type Linked<Made> = (path: string, from: Part) => Promise<Made>;

/** The paths must be followed one at a time, so that a file that is met while it is being read is a circle. */
export function createLinked<Made extends object>(
  wanted: "tileset" | "template",
  make: (document: Part) => Promise<Made>,
): Linked<Made> {
  const [byPath, byFile] = [new Map<string, Made>(), new Map<string, Made>()];
  const reading = new Set<string>();

  async function follow(path: string, from: Part): Promise<Made> {
    const { context, file } = from.origin;
    const opened = await from.naming(context.open(path, file));
    const known = byFile.get(opened.file);
    if (known) return known;
    if (reading.has(opened.file)) from.fail(`the ${wanted} "${opened.file}" leads back to itself`, "circular-include");
    if (reading.size >= context.limits.elementDepth)
      from.fail(`${wanted}s nest deeper than the limit of ${context.limits.elementDepth}`, "depth-limit");
    reading.add(opened.file);
    const made = await make(await readDocument(opened, wanted, context));
    reading.delete(opened.file);
    byFile.set(opened.file, made);
    return made;
  }

  return async (path, from) => {
    const key = `${from.origin.file}\0${path}`;
    const made = byPath.get(key) ?? (await follow(path, from));
    byPath.set(key, made);
    return made;
  };
}
