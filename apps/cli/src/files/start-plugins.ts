import { createGame, createWorld, PlayError } from "@tagcade/core";
import type { Diagnostic, Plugin } from "@tagcade/model";
import { Failure } from "../errors/failure.js";
import type { Opened } from "./open-file.js";

export const pluginsOf = ({ pluginFiles }: Opened): Plugin[] => pluginFiles.map(({ plugin }) => plugin);

/** Starts a game or a world. The core refuses two plug-ins that handle one tag, which is no bug of ours. */
export function startWith<T>(opened: Opened, start: (plugins: readonly Plugin[]) => T): T {
  try {
    return start(pluginsOf(opened));
  } catch (error) {
    throw error instanceof RangeError && opened.pluginFiles.length > 0 ? new Failure(error.message) : error;
  }
}

/** A plug-in looks its names up only when it starts, so this starts it, and gives what it then refuses. */
export function tryPlugins(opened: Opened): Diagnostic[] {
  const { definition, pluginFiles } = opened;
  if (pluginFiles.length === 0) return [];
  try {
    startWith(opened, (plugins) =>
      "parts" in definition ? createWorld(definition, { plugins }) : createGame(definition, { plugins }),
    );
    return [];
  } catch (error) {
    if (error instanceof PlayError) return [error.diagnostic];
    throw error;
  }
}
