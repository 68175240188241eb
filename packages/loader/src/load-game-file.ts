import { createDiskHost, readFirstFile } from "./files/disk.js";
import { join } from "./files/paths.js";
import { withDefaults } from "./limits.js";
import { load } from "./load.js";
import type { LoadedGame, LoadFileOptions } from "./options.js";

/**
 * Reads a game from disk. A file that is bad, missing or unreadable rejects with a `LoadError`.
 *
 * @example
 * const { definition } = await loadGameFile("games/frogger.xml");
 */
export async function loadGameFile(path: string, options: LoadFileOptions = {}): Promise<LoadedGame> {
  const limits = withDefaults(options.limits);
  const host = createDiskHost(options.root ?? join(path, "../.."), limits.fileBytes);
  return load({
    path,
    input: () => readFirstFile(path, limits.fileBytes),
    host,
    plugins: options.plugins ?? [],
    limits,
  });
}
