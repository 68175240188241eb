// Tells apart, among what was opened, a game's files, a replay and code.

import { baseName } from "../project/paths.js";
import { checkSize, type Given, isLitter } from "./given.js";

const CODE = /\.(?:[cm]?[jt]s|wasm|html?)$/i;

export interface Sorted {
  readonly files: readonly Given[];
  readonly replay: Given | undefined;
  readonly code: readonly Given[];
}

export const textOf = async (file: Given): Promise<string> => new TextDecoder().decode(await file.read());

/** Tiled saves `.json` files too. One that is damaged is known by being asked for. One in a folder is only kept. */
export async function isReplay(file: Given, wanted: readonly string[]): Promise<boolean> {
  if (!file.isLoose || !/\.json$/i.test(file.path) || wanted.some((path) => baseName(path) === file.path)) return false;
  const { tilewidth, type } = Object(
    await textOf(file)
      .then(JSON.parse)
      .catch(() => undefined),
  );
  return tilewidth === undefined && !["map", "tileset", "template"].includes(type);
}

/** Archives are unpacked. `wanted` holds the paths that the open project asks for. */
export async function sortOut(given: readonly Given[], wanted: readonly string[]): Promise<Sorted> {
  const kept = given.filter(({ path }) => !isLitter(path));
  checkSize(kept);
  const all: Given[] = [];
  for (const file of kept) {
    const isArchive = file.isLoose && /\.zip$/i.test(file.path);
    all.push(...(isArchive ? await (await import("./unzip.js")).unzip(file) : [file]));
    checkSize(all);
  }
  const areReplays = await Promise.all(all.map((file) => isReplay(file, wanted)));
  return {
    files: all.filter(({ path }, at) => !CODE.test(path) && !areReplays[at]),
    replay: all.find((_, at) => areReplays[at]),
    code: all.filter(({ path }) => CODE.test(path)),
  };
}
