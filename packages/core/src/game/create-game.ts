import type { GameDefinition } from "@tagcade/model";
import { checkDefinition } from "../checks/check-definition.js";
import { checkGame } from "../checks/game-shape.js";
import { checkPlugins } from "../errors/plugin-handlers.js";
import { generating } from "../features/generating/generating.js";
import { MOST_COPIED_WHOLE, patches } from "../features/patches/patches.js";
import { verbsOf } from "../features/plugin-verbs/handlers.js";
import { tracing } from "../features/tracing/tracing.js";
import { migrateFormat1 } from "../format-1/migration.js";
import { featuresUsedBy } from "./all-features.js";
import type { Game, GameOptions } from "./game.js";
import { startGame } from "./start-game.js";

/** A bundler may define this, to leave the generator out of a page that could never run it. */
declare const TAGCADE_NO_EVAL: unknown;

/**
 * Starts a game from a definition: the loader's, or one that was stored as JSON.
 *
 * @example
 * const game = createGame(definition, { seed: 7 });
 * game.press("space");
 * game.step();
 * console.log(game.state, game.find("frog")?.y);
 */
export function createGame(definition: GameDefinition, options: GameOptions = {}): Game {
  // Two handlers of one verb are refused, whether the game has that command or not.
  const taken = verbsOf(checkPlugins(options.plugins));
  checkDefinition(definition, "game", (fields) => checkGame(fields, taken));
  const features = featuresUsedBy(definition, taken);
  if (definition.objects.length > MOST_COPIED_WHOLE) features.push(patches);
  if (options.onCommands) features.push(tracing(options.onCommands));
  else if (typeof TAGCADE_NO_EVAL === "undefined" && options.generateCode !== false) features.push(generating());
  return startGame(definition, features, options, migrateFormat1(definition, options.plugins));
}
