import { indexPaths, type Part, type TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";

/** Looks up the paths that a file writes, in one rig. */
export interface Addresses {
  readonly parts: readonly Part[];
  find(path: string, from: number): readonly number[];
  /** The one part that the path names, if it is of the wanted sort. Otherwise -1, with an error at `near`. */
  need(path: string, from: number, wanted: "puppet" | "joint" | "actor", at: TreeNode, near?: string): number;
}

export const sortOf = (part: Part): string => (part.kind === "behaviour" ? part.type : part.kind);

const withArticle = (sort: string): string => `${/^[aeiou]/.test(sort) ? "an" : "a"} ${sort}`;

/** Where the rig is `damaged`, a fault may be why a path names nothing. */
export function createAddresses(parts: readonly Part[], damaged: boolean, report: Report): Addresses {
  let paths: ReturnType<typeof indexPaths> | undefined;
  const answers = new Map<string, number[]>();
  const find = (path: string, from: number): number[] => {
    const key = `${from} ${path}`;
    paths ??= indexPaths(parts);
    const found = answers.get(key) ?? paths.find(path, from);
    answers.set(key, found);
    return found;
  };
  return {
    parts,
    find,
    need(path, from, wanted, at, near = path) {
      const [index = -1, second] = find(path, from);
      const part = second === undefined ? parts[index] : undefined;
      if (part && sortOf(part) === wanted) return index;
      const message = (): string =>
        part
          ? `${quote(path)} is ${withArticle(sortOf(part))}, and <${at.tag}> needs ${withArticle(wanted)} here`
          : (paths?.explain(path, from) ?? "");
      if (!damaged) report.add("unknown-path", at.source, message, near);
      return -1;
    },
  };
}
