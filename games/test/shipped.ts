import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Replay } from "@tagcade/core";
import { loadGameFile } from "@tagcade/loader/node";

const pathOf = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url));
const readJson = (file: string) => JSON.parse(readFileSync(pathOf(file), "utf8"));

const listed: { name: string; file: string }[] = readJson("games.json");

export const SHIPPED = listed.filter(({ file }) => file.endsWith(".xml"));

export const load = (file: string) => loadGameFile(pathOf(file));

export const replayOf = (name: string): Replay => readJson(`replays/${name}.replay.json`);
