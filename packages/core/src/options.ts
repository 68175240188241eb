// What a program passes beside a definition. A wrong option is the program's fault, and says so.

import type { Plugin } from "@tagcade/model";
import type { PlayLimits } from "./game/game.js";

const LIMITS: PlayLimits = { touches: 100_000, nearbyPairs: 1_000_000, pairTests: 100_000_000 };

/** The limits in force. One that is `undefined` keeps its default, and `Infinity` lifts it. */
export function limitsFrom(given: Partial<PlayLimits> | undefined): PlayLimits {
  const limit = (name: keyof PlayLimits): number => {
    const value = given?.[name] ?? LIMITS[name];
    if (typeof value !== "number")
      throw new RangeError(`The limit "${name}" must be a number, and its type is ${typeof value}.`);
    if (!(value >= 0)) throw new RangeError(`The limit "${name}" must be a number from 0, and it is ${value}.`);
    return value;
  };
  return { touches: limit("touches"), nearbyPairs: limit("nearbyPairs"), pairTests: limit("pairTests") };
}

const isHandlerList = (list: unknown): boolean =>
  list === undefined ||
  list === null ||
  (Array.isArray(list) && list.every((each) => typeof each?.type === "string" && typeof each.start === "function"));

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
