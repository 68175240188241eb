import { existsSync, statSync } from "node:fs";
import { LoadError, type LoadedGame } from "@tagcade/loader";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";
import type { GameDefinition, Plugin, WorldDefinition } from "@tagcade/model";
import { isPuppetFile, readers } from "@tagcade/readers";
import { Failure, UsageError } from "../errors/failure.js";
import { report } from "../output/diagnostics.js";
import { importPlugins, type PluginFile } from "../plugins/import-plugins.js";
import type { Arguments } from "../usage/command.js";
import { didYouMean } from "../usage/did-you-mean.js";
import { installed, shippedGames } from "./installed.js";

/** A game or a world that loaded, and the plug-ins that it was given. Their paths are among its `files`. */
export interface Opened extends Omit<LoadedGame, "definition"> {
  readonly definition: GameDefinition | WorldDefinition;
  readonly pluginFiles: readonly PluginFile[];
}

/** The paths that an operand means: a file if there is one, else a shipped game with its plug-ins, else as it was typed. */
function locate(operand: string): { readonly path: string; readonly plugins: readonly string[] } {
  const isFile = existsSync(operand) && !statSync(operand).isDirectory();
  const shipped = isFile ? undefined : shippedGames().find(({ name }) => name === operand);
  if (!shipped) return { path: operand, plugins: [] };
  const plugins = (shipped.plugins ?? []).map((file) => installed(`games/${file}`));
  return { path: installed(`games/${shipped.file}`), plugins };
}

/** The operand's file and the plug-ins, which are known before anything is loaded. */
export function namedFiles({ operand, lists }: Arguments): string[] {
  const { path, plugins } = locate(operand);
  return [path, ...plugins, ...(lists.get("plugin") ?? [])];
}

/** The readers only serve a load, so nothing else counts them among the plug-ins. */
export const forLoader = (files: readonly PluginFile[]): Plugin[] => [readers, ...files.map(({ plugin }) => plugin)];

/** Loads an operand with the command's flags. A bad file is a result here, not an exception. */
export async function tryLoad(operand: string, { flags, lists }: Arguments): Promise<Opened | LoadError> {
  const root = flags.get("root");
  if (root !== undefined && !(existsSync(root) && statSync(root).isDirectory())) {
    throw new UsageError(`--root takes a folder, and "${root}" is not one`);
  }
  const { path, plugins: shipped } = locate(operand);
  const pluginFiles = await importPlugins(lists.get("plugin") ?? [], shipped);
  const plugins = forLoader(pluginFiles);
  const load = /\.(world|puppet|gib)$/i.test(path) || isPuppetFile(path, plugins) ? loadWorldFile : loadGameFile;
  try {
    const loaded = await load(path, { root, plugins });
    return { ...loaded, pluginFiles, files: [...loaded.files, ...pluginFiles.map((file) => file.path)] };
  } catch (error) {
    if (error instanceof LoadError) return error;
    throw error;
  }
}

/** Loads the command's file and reports its diagnostics. Gives nothing if any is an error. */
export async function openFile(given: Arguments): Promise<Opened | undefined> {
  const { path } = locate(given.operand);
  if (!/[./\\]/.test(path) && !existsSync(path)) throw noSuchGame(path);
  const loaded = await tryLoad(given.operand, given);
  const failed = loaded instanceof LoadError;
  report(failed ? loaded.diagnostics : loaded.warnings, loaded.sources);
  return failed ? undefined : loaded;
}

function noSuchGame(name: string): Failure {
  const names = shippedGames().map((game) => game.name);
  const file = [".xml", ".world", ".puppet", ".glb", ".gltf", ".bvh"].map((ending) => name + ending).find(existsSync);
  const offer = file ? `; did you mean "${file}"?` : didYouMean(name, names);
  return new Failure(`there is no file or shipped game "${name}"${offer}`, `The shipped games: ${names.join(", ")}.`);
}
