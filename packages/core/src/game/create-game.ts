import type { GameDefinition } from "@tagcade/model";
import { HeapSearch } from "../collisions/search/heap-search.js";
import { FormatError } from "../errors.js";
import { createSimulation } from "../setup/create-simulation.js";
import { checkFormat, damaged } from "../storage/format.js";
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
export function createGame(definition: GameDefinition, { seed = 1, replay, limits }: GameOptions = {}): Game {
  checkFormat("definition", definition);
  if (definition.kind !== "game") throw new FormatError("The definition is not that of a game.");
  if (replay !== undefined) checkReplay(replay, definition);
  else if (!Number.isSafeInteger(seed)) throw new RangeError(`The seed must be a whole number, and it is ${seed}.`);
  try {
    const sim = createSimulation(definition, { seed: (replay?.seed ?? seed) + 0, limits, Search: HeapSearch });
    return new RunningGame(sim, replay);
  } catch (error) {
    // Setting up reads every part, so one that is missing or of the wrong sort shows here.
    throw error instanceof TypeError
      ? damaged("definition", `a part is missing or misshapen (${error.message})`)
      : error;
  }
}
