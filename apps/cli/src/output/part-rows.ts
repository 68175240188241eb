import { basename } from "node:path";
import { indexPaths, type Rig } from "@tagcade/model";
import { showVector } from "./table.js";

/** Headings, and a row for each part that a message can be sent to or through. */
export function partRows({ parts }: Rig): string[][] {
  const paths = indexPaths(parts);
  const rows = parts.flatMap((part, index) => {
    if (part.name === undefined) return [];
    const place = `${basename(part.source.file)}:${part.source.line}`;
    if (part.kind === "behaviour") return [[paths.of(index), part.type, "-", "-", "-", place]];
    const limits = part.kind === "joint" && part.limits;
    const range = limits ? `${showVector(limits.min)} to ${showVector(limits.max)}` : "-";
    return [[paths.of(index), part.kind, showVector(part.position), showVector(part.orientation), range, place]];
  });
  return [["PATH", "KIND", "OFFSET", "ORIENTATION", "LIMITS", "PLACE"], ...rows];
}
