import { zipSync } from "fflate";
import { bytesOf, type Project } from "../project/project.js";

/** A link may name its files as it likes, and no name may lead out of the folder that the archive is unpacked in. */
const inside = (path: string): string =>
  path
    .split(/[/\\:]/)
    .filter((step) => !/^\.*$/.test(step))
    .join("/");

export function zip({ files }: Project): Uint8Array {
  return zipSync(Object.fromEntries([...files].map(([path, content]) => [inside(path), bytesOf(content)])));
}
