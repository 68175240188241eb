import { isInside, join } from "./files/paths.js";
import { defineGame } from "./game/define-game.js";
import { withDefaults } from "./limits.js";
import { type Load, load } from "./load.js";
import type { LoadedGame, LoadedWorld, LoadOptions } from "./options.js";
import { defineWorld } from "./world/define-world.js";

/**
 * Reads a game from its text or bytes. A bad file rejects with a `LoadError`. It runs in browsers too.
 *
 * @example
 * const { definition, warnings } = await loadGame(xml, { path: "games/pong.xml" });
 */
export async function loadGame(input: string | Uint8Array, options: LoadOptions = {}): Promise<LoadedGame> {
  return load(fromText(input, options.path ?? "game.xml", options), "game", defineGame);
}

/**
 * Reads a world as `loadGame` reads a game. A puppet or a gib gives a world that holds only it.
 *
 * @example
 * const { definition } = await loadWorld(xml, { path: "worlds/main.world", read });
 */
export async function loadWorld(input: string | Uint8Array, options: LoadOptions = {}): Promise<LoadedWorld> {
  return load(fromText(input, options.path ?? "main.world", options), "world", defineWorld);
}

function fromText(input: string | Uint8Array, path: string, options: LoadOptions): Load {
  const { read = async () => undefined, plugins = [] } = options;
  const root = options.root === undefined ? join(path, "../..") : join(options.root, "");
  const host = { root, read, contains: (file: string) => isInside(root, file) };
  return { path, input: () => input, host, plugins, limits: withDefaults(options.limits) };
}
