import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Replay } from "@tagcade/core";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";
import { readers } from "@tagcade/readers";

const pathOf = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url));
const readJson = (file: string) => JSON.parse(readFileSync(pathOf(file), "utf8"));

const listed: { name: string; file: string; plugins?: string[] }[] = readJson("games.json");

export const SHIPPED = listed.filter(({ file }) => file.endsWith(".xml"));

export const WORLDS = listed.filter(({ file }) => file.endsWith(".world"));

export const load = (file: string) => loadGameFile(pathOf(file), { plugins: [readers] });

export const replayOf = (name: string): Replay => readJson(`replays/${name}.replay.json`);

/** Loads a shipped world with the plug-ins that the list names for it, and gives those too. */
export async function loadWorld(name: string) {
  const { file, plugins: files = [] } = WORLDS.find((world) => world.name === name) ?? { file: name };
  const plugins = await Promise.all(files.map(async (module) => (await import(pathOf(module))).default));
  return { ...(await loadWorldFile(pathOf(file), { plugins: [readers, ...plugins] })), plugins };
}
