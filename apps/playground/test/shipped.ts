// The shipped games and worlds, as projects.

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";
import { readers } from "@tagcade/readers";
import type { Project } from "../src/project/project.js";

export const inGames = (file: string) => fileURLToPath(new URL(`../../../games/${file}`, import.meta.url));

export const SHIPPED = JSON.parse(readFileSync(inGames("games.json"), "utf8"));

export async function shippedProject(file: string): Promise<Project> {
  const { files, sources } = await (file.endsWith(".xml") ? loadGameFile : loadWorldFile)(inGames(file), {
    plugins: [readers],
  });
  const contents = files.map((path) => [
    relative(inGames(""), path),
    (/\.(?:xml|world|puppet|gib)$/.test(path) && sources.get(path)) || readFileSync(path),
  ]);
  return { main: file, files: new Map(contents), plugins: [] };
}
