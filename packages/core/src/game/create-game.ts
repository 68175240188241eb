import type { GameDefinition } from "@tagcade/model";
import { HeapSearch } from "../collisions/search/heap-search.js";
import { createSimulation } from "../setup/create-simulation.js";
import type { Simulation } from "../simulation.js";
import { BODY } from "../state/fields.js";
import { checkSeed } from "../state/random.js";
import { checkGame } from "../storage/checks/game-shape.js";
import { checkDefinition, damaged } from "../storage/format.js";
import { checkReplay } from "../storage/replay.js";
import type { Game, GameOptions } from "./game.js";
import { writerOf } from "./inspect.js";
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
  checkDefinition(definition, "game", checkGame);
  if (replay !== undefined) checkReplay(replay, definition);
  const options = { seed: checkSeed(replay?.seed ?? seed), limits, plugins, Search: HeapSearch };
  const sim = createSimulation(definition, options);
  checkSizes(sim);
  for (const { name } of replay?.sets ?? [])
    if (!writerOf(sim, name)) throw damaged("replay", `it sets "${name}", which the game does not have`);
  return new RunningGame(sim, replay);
}

/** Finite numbers can still add up to a box that is not, in the look on show or in a later one. */
function checkSizes({ bodies, looks }: Simulation): void {
  const at = bodies.findIndex((number) => !Number.isFinite(number));
  const object =
    at >= 0
      ? Math.floor(at / BODY)
      : looks.findIndex((list) => list.some(({ width, height }) => !Number.isFinite(width + height)));
  if (object >= 0) throw damaged("definition", `objects[${object}] has no finite size`);
}
