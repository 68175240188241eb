import { baseName, type Project } from "../project/project.js";
import { typingAt } from "./context.js";

const INCLUDE = /<include\s+path\s*=\s*["']([^"'<>]*)/g;

/** A path of tags in a file as the game sees it: for a `<part>`, from the game's root through the first include of that file. */
export function pathInGame(
  path: readonly string[],
  file: string,
  project: Project,
  seen: readonly string[] = [],
): readonly string[] {
  if (path[0] !== "part" || seen.includes(file)) return path;
  for (const [host, text] of project.files) {
    if (typeof text !== "string") continue;
    for (const { 1: included = "", index } of text.matchAll(INCLUDE)) {
      const around = baseName(included) === baseName(file) && typingAt(text.slice(0, index))?.path;
      if (around) return [...pathInGame(around, host, project, [...seen, file]), ...path.slice(1)];
    }
  }
  return path;
}
