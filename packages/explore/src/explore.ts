import type { GameDefinition } from "@tagcade/core";
import type { Exploration, ExploreOptions } from "./api/exploration.js";
import { conduct } from "./lanes/conduct.js";

/**
 * Plays a game by itself, to find which states can be reached and which rules run.
 *
 * @example
 * const { states } = await explore(definition, { reach: "won", seconds: 10 });
 * const won = states.find(({ name }) => name === "won");
 * if (won?.reached) createGame(definition, { replay: won.replay });
 */
export function explore(definition: GameDefinition, options: ExploreOptions = {}): Promise<Exploration> {
  return conduct(definition, options, () => []);
}
