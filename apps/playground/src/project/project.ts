import { baseName, folderOf, join } from "./paths.js";

/** Text is edited. Bytes, such as a picture's, are only kept. */
export type Content = string | Uint8Array;

/** A game or a world, with the files that it reads. It never changes: an edit makes another. */
export interface Project {
  /** The path of the file that is loaded first. It holds text, unless it is a puppet from another tool. */
  readonly main: string;
  readonly files: ReadonlyMap<string, Content>;
  /** Which of the shipped plug-ins it uses. These are names, never code. */
  readonly plugins: readonly string[];
  /** What its draft is called. By default, that is its main file's stem. */
  readonly name?: string;
  /** The seed that it opens with. */
  readonly seed?: number;
}

/** The type of text that may name a file of bytes. Only a map names a tileset or a template, and a model is no picture. */
export function textTypeFor(path: string): "audio" | "map-file" | "picture" | undefined {
  if (/\.(?:tm[xj]|json)$/i.test(path)) return "map-file";
  if (/\.(?:ts?[xj]|glb|gltf|bin|obj|mtl|bvh)$/i.test(path)) return undefined;
  return isSoundFile(path) ? "audio" : "picture";
}

export const isSoundFile = (path: string): boolean => /\.(?:wav|og[ag]|mp3)$/i.test(path);

/** The main file's name, without its extension. */
export const stemOf = ({ main }: Pick<Project, "main">): string => baseName(main).replace(/\.[^.]*$/, "") || "game";

export const nameOf = (project: Project): string => project.name ?? stemOf(project);

export const isSeed = (seed: unknown): seed is number => typeof seed === "number" && seed === seed >>> 0;

export function withFiles(project: Project, files: Iterable<readonly [string, Content]>): Project {
  return { ...project, files: new Map([...project.files, ...files]) };
}

export function withoutFile(project: Project, path: string): Project {
  return { ...project, files: new Map([...project.files].filter(([each]) => each !== path)) };
}

/** The file that a path leads to. A browser does not tell a loose file's folder, so such a file is in every one. */
export function findFile({ files }: Project, path: string): string | undefined {
  return [path, baseName(path)].find((each) => files.has(each));
}

/** The file that another names. As in the loader, it is looked for beside that one, and then above the main file's folder. */
export function fileNamed(project: Project, holder: string, written: string): string | undefined {
  const folders = [folderOf(holder), join(project.main, "../..")];
  return folders.map((folder) => findFile(project, join(folder, written.trim()))).find(Boolean);
}

/** Text becomes UTF-8, so its declaration must not go on naming the encoding that it was opened from. */
export function bytesOf(content: Content): Uint8Array {
  if (typeof content !== "string") return content;
  return new TextEncoder().encode(content.replace(/^(\s*<\?xml[^>]*?encoding\s*=\s*["'])(?!utf-8)[^"']*/i, "$1UTF-8"));
}

/** The first tag of a text, which need not be well-formed. */
export function rootTagOf(text: string): string | undefined {
  for (const [, tag] of text.matchAll(/<!--.*?(?:-->|$)|<([\w-]+)/gs)) if (tag) return tag;
  return undefined;
}

export const isGameRoot = (tag: string | undefined): boolean => tag === "tagcade" || tag === "game";
