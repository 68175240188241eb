import { isInside, join } from "./files/paths.js";
import { withDefaults } from "./limits.js";
import { load } from "./load.js";
import type { LoadedGame, LoadOptions } from "./options.js";

/**
 * Reads a game from its text or bytes. A bad file rejects with a `LoadError`. It runs in browsers too.
 *
 * @example
 * const { definition, warnings } = await loadGame(xml, { path: "games/pong.xml" });
 */
export async function loadGame(input: string | Uint8Array, options: LoadOptions = {}): Promise<LoadedGame> {
  const { path = "game.xml", read = async () => undefined, plugins = [] } = options;
  const root = options.root === undefined ? join(path, "../..") : join(options.root, "");
  const host = { root, read, contains: (file: string) => isInside(root, file) };
  return load({ path, input: () => input, host, plugins, limits: withDefaults(options.limits) });
}
