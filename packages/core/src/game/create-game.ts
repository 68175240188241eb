import type { GameDefinition } from "@tagcade/model";
import { HeapSearch } from "../collisions/search/heap-search.js";
import { createSimulation } from "../setup/create-simulation.js";
import { checkSeed } from "../state/random.js";
import { openDefinition } from "../storage/format.js";
import { checkReplay } from "../storage/replay.js";
import type { Game, GameOptions } from "./game.js";
import { RunningGame } from "./running-game.js";

/**
 * Starts a game from a definition: the loader's, or one that was stored as JSON.
 *
 * @example
 * const game = createGame(definition, { seed: 7 });
 * game.press("space");
 * game.step();
 * console.log(game.state, game.find("frog")?.y);
 */
export function createGame(definition: GameDefinition, { seed = 1, replay, limits, plugins }: GameOptions = {}): Game {
  return openDefinition(definition, "game", () => {
    if (replay !== undefined) checkReplay(replay, definition);
    const options = { seed: checkSeed(replay?.seed ?? seed), limits, plugins, Search: HeapSearch };
    return new RunningGame(createSimulation(definition, options), replay);
  });
}
