import { fileURLToPath } from "node:url";
import { limitsIn, optionsIn, pathIn, refuseArgument } from "./arguments.js";
import { createDiskHost, readFirstFile } from "./files/disk.js";
import { join } from "./files/paths.js";
import { defineGame } from "./game/define-game.js";
import { type Load, load } from "./load.js";
import type { LoadedGame, LoadedWorld, LoadFileOptions } from "./options.js";
import { defineWorld } from "./world/define-world.js";

/** A `URL`, by its shape, so that a program needs the types of neither Node nor the DOM. */
export interface FileUrl {
  readonly href: string;
  readonly protocol: string;
}

/**
 * Reads a game from disk, by its path or its `file:` URL. A file that is bad, missing or unreadable rejects with a `LoadError`.
 *
 * @example
 * const { definition } = await loadGameFile("games/frogger.xml");
 */
export async function loadGameFile(path: string | FileUrl, options: LoadFileOptions = {}): Promise<LoadedGame> {
  return load(fromDisk(path, options, "game.xml"), "game", defineGame);
}

/**
 * Reads a world, a puppet or a gib from disk, as `loadGameFile` reads a game.
 *
 * @example
 * const { definition } = await loadWorldFile("worlds/main.world");
 */
export async function loadWorldFile(path: string | FileUrl, options: LoadFileOptions = {}): Promise<LoadedWorld> {
  return load(fromDisk(path, options, "main.world"), "world", defineWorld);
}

function onDisk(given: unknown, name: string, file: string): string {
  const path = pathIn(given, name, file);
  if (typeof given === "string" && !path.startsWith("file://")) return path;
  try {
    return fileURLToPath(path);
  } catch {
    const advice = "; fetch any other file yourself, and give its bytes to loadGame or loadWorld";
    return refuseArgument(file, name, "a path or a file: URL on this machine", path, advice);
  }
}

function fromDisk(location: unknown, given: unknown, standIn: string): Load {
  const path = onDisk(location, "the path", standIn);
  const options = optionsIn(given, path);
  const limits = limitsIn(options, path);
  const root = onDisk(options.root ?? join(path, "../.."), "root", path);
  // The file's own folder may be a link to anywhere, as under pnpm. A root that the caller chose is the only bound.
  const home = onDisk(options.root ?? join(path, ".."), "root", path);
  const host = createDiskHost(root, home, limits.fileBytes);
  return {
    path,
    input: () => readFirstFile(path, limits.fileBytes),
    host,
    plugins: options.plugins ?? [],
    limits,
    origins: Boolean(options.origins),
  };
}
