// Which of some files a project starts at.

import { isPuppetFile } from "@tagcade/readers";
import { baseName } from "../project/paths.js";
import { type Content, isGameRoot, type Project, rootTagOf } from "../project/project.js";

const depthOf = (path: string): number => path.split("/").length;

/** The games, and then the worlds that nothing includes or asks for, each with those of the outermost folder first. */
export function startsAmong(contents: ReadonlyMap<string, Content>, asked: ReadonlySet<string>): string[] {
  const texts = [...contents]
    .flatMap(([path, text]) => (typeof text === "string" ? { path, text, root: rootTagOf(text) } : []))
    .sort((a, b) => depthOf(a.path) - depthOf(b.path));
  const included = new Set(
    texts.flatMap(({ path, text }) =>
      [...text.matchAll(/[>"'/]\s*([^<>"'/]{1,255}\.(?:world|xml))\s*[<"']/gi)]
        .map(([, name]) => name)
        .filter((name) => name !== baseName(path)),
    ),
  );
  const games = texts.filter(({ root }) => isGameRoot(root));
  const others = texts.filter(
    ({ path, root = "" }) =>
      (root === "world" || /\.(?:xml|world)$/i.test(path)) &&
      !["tagcade", "game", "part", "map", "tileset", "template"].includes(root) &&
      !asked.has(baseName(path)) &&
      !included.has(baseName(path)),
  );
  return [...games, ...others].map(({ path }) => path);
}

/** A new puppet from another tool that no text names. A mesh that is missing is only a warning, so no load asks for it. */
export function loneImportAmong(contents: ReadonlyMap<string, Content>, open: Project): string | undefined {
  const texts = [...contents.values(), ...open.files.values()].filter((content) => typeof content === "string");
  return [...contents.keys()].find(
    (path) => path !== open.main && isPuppetFile(path) && !texts.some((text) => text.includes(baseName(path))),
  );
}

/** Whether a project could start at this file. */
export function canStartAt(path: string, content: Content | undefined): boolean {
  if (typeof content !== "string") return isPuppetFile(path);
  return ["tagcade", "game", "world", "puppet", "gib"].includes(rootTagOf(content) ?? "");
}
