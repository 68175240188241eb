import type { Behaviour, Plugin, Source, Verb } from "@tagcade/model";
import { PlayError } from "./errors.js";

/** The handlers of some plug-ins by type, each with its plug-in's name. */
export type Handlers<T> = ReadonlyMap<string, { readonly handler: T; readonly plugin: string }>;

/** Two handlers of one type, or one of a built-in type, are a `RangeError`: neither may win unseen. */
export function handlersOf<T extends Behaviour | Verb>(
  plugins: readonly Plugin[],
  listOf: (plugin: Plugin) => readonly T[] | undefined,
  isBuiltIn: (type: string) => boolean,
): Handlers<T> {
  const handlers = new Map<string, { handler: T; plugin: string }>();
  for (const plugin of plugins) {
    for (const handler of listOf(plugin) ?? []) {
      const first = isBuiltIn(handler.type) ? "Tagcade" : handlers.get(handler.type)?.plugin;
      if (first !== undefined)
        throw new RangeError(`Both "${first}" and the plug-in "${plugin.name}" handle <${handler.type}>.`);
      handlers.set(handler.type, { handler, plugin: plugin.name });
    }
  }
  return handlers;
}

/** What a plug-in threw, as an error with its name and the place of the node that it was running for. */
export function blame(plugin: string, type: string, source: Source, cause: unknown): PlayError {
  if (cause instanceof PlayError) return cause;
  const message = `the plug-in "${plugin}" failed in <${type}>: ${reasonOf(cause)}`;
  return new PlayError({ severity: "error", code: "plugin-failed", message, ...source }, { cause });
}

export function missingPlugin(type: string, source: Source): PlayError {
  const message = `nothing handles <${type}>; give the core the plug-in that has it, as well as the loader`;
  return new PlayError({ severity: "error", code: "missing-plugin", message, ...source });
}

/** On one line. */
export const reasonOf = (error: unknown): string =>
  String(error instanceof Error ? error.message : error).replace(/\s+/g, " ");

const isHandlerList = (list: unknown): boolean =>
  list === undefined ||
  list === null ||
  (Array.isArray(list) && list.every((each) => typeof each?.type === "string" && typeof each.start === "function"));

/** A wrong option is the program's fault, and says so. */
export function checkPlugins(plugins: readonly Plugin[] | undefined): readonly Plugin[] {
  if (plugins === undefined) return [];
  if (!Array.isArray(plugins)) throw new RangeError('The option "plugins" must be a list of plug-ins.');
  for (const [index, plugin] of plugins.entries()) {
    if (typeof plugin !== "object" || plugin === null)
      throw new RangeError(`plugins[${index}] is ${String(plugin)}, and not a plug-in.`);
    if (!isHandlerList(plugin.verbs) || !isHandlerList(plugin.behaviours))
      throw new RangeError(
        `Each verb and behaviour of the plug-in "${plugin.name}" needs a type and a start function.`,
      );
  }
  return plugins;
}
