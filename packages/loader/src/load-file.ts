import { createDiskHost, readFirstFile } from "./files/disk.js";
import { join } from "./files/paths.js";
import { defineGame } from "./game/define-game.js";
import { withDefaults } from "./limits.js";
import { type Load, load } from "./load.js";
import type { LoadedGame, LoadedWorld, LoadFileOptions } from "./options.js";
import { defineWorld } from "./world/define-world.js";

/**
 * Reads a game from disk. A file that is bad, missing or unreadable rejects with a `LoadError`.
 *
 * @example
 * const { definition } = await loadGameFile("games/frogger.xml");
 */
export async function loadGameFile(path: string, options: LoadFileOptions = {}): Promise<LoadedGame> {
  return load(fromDisk(path, options), "game", defineGame);
}

/**
 * Reads a world, a puppet or a gib from disk, as `loadGameFile` reads a game.
 *
 * @example
 * const { definition } = await loadWorldFile("worlds/main.world");
 */
export async function loadWorldFile(path: string, options: LoadFileOptions = {}): Promise<LoadedWorld> {
  return load(fromDisk(path, options), "world", defineWorld);
}

function fromDisk(path: string, options: LoadFileOptions): Load {
  const limits = withDefaults(options.limits);
  const host = createDiskHost(options.root ?? join(path, "../.."), limits.fileBytes);
  return { path, input: () => readFirstFile(path, limits.fileBytes), host, plugins: options.plugins ?? [], limits };
}
