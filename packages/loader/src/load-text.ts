import { limitsIn, optionsIn, pathIn, refuseArgument } from "./arguments.js";
import { kindOf } from "./diagnostics/wording.js";
import { bytesIn } from "./files/bytes.js";
import type { Host } from "./files/files.js";
import { isInside, join } from "./files/paths.js";
import { respellings } from "./files/spellings.js";
import { defineGame } from "./game/define-game.js";
import { type Load, load } from "./load.js";
import type { LoadedGame, LoadedWorld, LoadOptions } from "./options.js";
import { defineWorld } from "./world/define-world.js";

/**
 * Reads a game from its text or bytes. A bad file rejects with a `LoadError`. It runs in browsers too.
 *
 * @example
 * const { definition, warnings } = await loadGame(xml, { path: "games/pong.xml" });
 */
export async function loadGame(
  input: string | ArrayBufferLike | ArrayBufferView,
  options: LoadOptions = {},
): Promise<LoadedGame> {
  return load(fromText(input, options, "game.xml"), "game", defineGame);
}

/**
 * Reads a world as `loadGame` reads a game. A puppet or a gib gives a world that holds only it.
 *
 * @example
 * const { definition } = await loadWorld(xml, { path: "worlds/main.world", read });
 */
export async function loadWorld(
  input: string | ArrayBufferLike | ArrayBufferView,
  options: LoadOptions = {},
): Promise<LoadedWorld> {
  return load(fromText(input, options, "main.world"), "world", defineWorld);
}

function fromText(input: unknown, given: unknown, usualPath: string): Load {
  const options = optionsIn(given, usualPath);
  const path = pathIn(options.path ?? usualPath, "path", usualPath);
  const root = join(pathIn(options.root ?? join(path, "../.."), "root", path), "");
  const content = typeof input === "string" ? input : (bytesIn(input) ?? refuseInput(input, path));
  const read = readerIn(options, path);
  const exists = options.exists ?? (async (file) => (await read(file)) !== undefined);
  if (typeof exists !== "function") refuseArgument(path, "exists", "a function", exists);
  const host: Host = {
    root,
    read,
    exists,
    contains: (file) => isInside(root, file),
    respell: (_, each) => respellings(each),
  };
  return {
    path,
    input: () => content,
    host,
    plugins: options.plugins ?? [],
    limits: limitsIn(options, path),
    origins: Boolean(options.origins),
  };
}

const ADVICE: Readonly<Record<string, string>> = {
  "a URL": "; fetch it first or, in Node, give it to loadGameFile or loadWorldFile from @tagcade/loader/node",
  "a Promise": "; await it first",
  "a Response": "; pass what its arrayBuffer() gives",
  "a Blob": "; pass what its arrayBuffer() gives",
  "a File": "; pass what its arrayBuffer() gives",
};

function refuseInput(input: unknown, path: string): never {
  return refuseArgument(path, "the input", "the file's text or bytes", input, ADVICE[kindOf(input)]);
}

function readerIn(options: LoadOptions, path: string): Host["read"] {
  const read = options.read ?? (async () => undefined);
  if (typeof read !== "function") refuseArgument(path, "read", "a function", read);
  return async (file) => {
    const found: unknown = await read(file);
    if (!found && found !== "") return undefined;
    // The byte-order mark outranks whatever encoding the text declares.
    const bytes =
      typeof found === "string" ? new TextEncoder().encode(found.replace(/^\ufeff?/, "\ufeff")) : bytesIn(found);
    if (bytes) return bytes;
    throw new Error(`read must give bytes or undefined, not ${kindOf(found)}`);
  };
}
