// Where files go that are opened or dropped in.

import { Refusal } from "../errors/refusal.js";
import { baseName, folderOf, isAbove, join } from "../project/paths.js";
import { type Content, findFile, type Project, withFiles } from "../project/project.js";
import { MOST_FILES } from "../project/stored.js";
import type { Given } from "./given.js";
import { loneImportAmong, startsAmong } from "./main-file.js";

const TEXT_FILE = /\.(?:xml|world|puppet|gib|txt)$/i;

export interface Setting {
  readonly open: Project;
  /** The paths that its last load read or looked for. */
  readonly wanted: readonly string[];
  /** Set if the files are for the open project, whatever they are. */
  readonly isAdding?: boolean;
  decode(bytes: Uint8Array, path: string): Promise<string>;
  /** Asks which of several places a file is for. */
  choose(path: string, places: readonly string[]): Promise<string>;
}

export interface Intake {
  /** Set if the files start a project of their own. */
  readonly project?: Project;
  /** Otherwise these join the open one, at these paths. */
  readonly placed: ReadonlyMap<string, Content>;
  /** How many other games or worlds came with it. */
  readonly others: number;
}

/** A game, or a world or an imported puppet that the open project does not ask for, starts a project. Other files join the open one. */
export async function takeIn(files: readonly Given[], setting: Setting): Promise<Intake> {
  const { open, wanted, isAdding } = setting;
  const contents = new Map<string, Content>();
  for (const file of files) {
    if (contents.has(file.path))
      throw new Refusal(
        `Two of those files are called "${file.path}", and a browser does not tell their folders. Open the folder that holds them.`,
      );
    contents.set(file.path, await contentOf(file, setting.decode));
  }
  const isLoose = files.every((file) => file.isLoose);
  const asked = new Set(isLoose ? wanted.filter((path) => path !== open.main).map(baseName) : []);
  const [main = loneImportAmong(contents, open), ...others] = startsAmong(contents, asked);
  const isAgain = isLoose && main === baseName(open.main);
  const isNew = main !== undefined && !isAdding;
  const placed = new Map<string, Content>();
  if (isNew && !isAgain) return { project: { main, files: contents, plugins: [] }, placed, others: others.length };

  // One that tells its folder has the first claim to a place.
  for (const [path, content] of [...contents].sort(([a], [b]) => Number(b.includes("/")) - Number(a.includes("/"))))
    placed.set(isAgain && path === main ? open.main : await placeOf(path, setting, placed), content);
  const project = withFiles(open, placed);
  if (project.files.size > MOST_FILES) throw new Refusal(`A game may have at most ${MOST_FILES} files.`);
  return { ...(isNew && { project }), placed, others: 0 };
}

/** It replaces the file that it is a copy of, or else fills a gap, or else stands beside the main file. */
async function placeOf(path: string, { open, wanted, choose }: Setting, taken: Intake["placed"]): Promise<string> {
  const home = folderOf(open.main);
  const fits = (each: string): boolean => !taken.has(each) && (each === path || each.endsWith(`/${path}`));
  const missing = wanted.filter((each) => fits(each) && !findFile(open, each) && !each.startsWith("../"));
  // What is missing beside the file that names it was also looked for under the root.
  const near = missing.filter((each) => !isAbove(home, each));
  const places = [...[...open.files.keys()].filter(fits), ...(near.length > 0 ? near : missing)];
  return places.length > 1 ? choose(path, places) : (places[0] ?? join(home, path));
}

/** A text that cannot be read spoils no folder: it is kept as it is, and the loader speaks up if a game names it. */
export async function contentOf(file: Given, decode: Setting["decode"]): Promise<Content> {
  const bytes = await file.read();
  if (!TEXT_FILE.test(file.path)) return bytes;
  return decode(bytes, file.path).catch((error: unknown) => {
    if (file.isLoose || /\.(?:xml|world)$/i.test(file.path)) throw error;
    return bytes;
  });
}
