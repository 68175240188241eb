import { createGame, type Game, type GameOptions } from "@tagcade/core";
import * as lean from "@tagcade/core/lean";
import type { GameDefinition } from "@tagcade/model";

/**
 * Starts a game that the loader has just made. It must equal `createGame`, whose check of the definition's shape is then
 * only lost time. A plug-in's builders and a replay of an older format still need all of that, and only
 * `createGame` generates code for loops and routines.
 */
export function startLoaded(definition: GameDefinition, options: GameOptions): Game {
  if (options.replay || options.plugins?.length) return createGame(definition, options);
  const names = lean.featuresOf(definition);
  if (names.includes("loops") || names.includes("routines")) return createGame(definition, options);
  const features = names.map((name): lean.GameFeature => Object(lean)[name]);
  return lean.createLeanGame(definition, features, options);
}
