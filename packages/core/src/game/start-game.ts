import type { GameDefinition } from "@tagcade/model";
import { BODY } from "../bodies/fields.js";
import { damaged } from "../errors/errors.js";
import type { Parts } from "../frame/feature.js";
import { HeapSearch } from "../search/heap-search.js";
import { checkSeed } from "../state/random.js";
import type { Migration } from "../storage/format.js";
import { openReplay } from "../storage/replay.js";
import { type AnyFeature, type Assembly, assemble } from "./assemble.js";
import type { Game, GameOptions } from "./game.js";
import { writerOf } from "./inspect.js";
import { RunningGame } from "./running-game.js";

/** Starts a game with some features, from a definition whose shape is known to be sound. */
export function startGame(
  definition: GameDefinition,
  features: readonly AnyFeature[],
  options: GameOptions,
  migration?: Migration,
): Game {
  if (options.replay === undefined) return new RunningGame(setUp(definition, features, options), undefined, migration);
  const replay = openReplay(options.replay, definition, migration);
  const assembly = setUp(definition, features, { ...options, seed: replay.seed, kept: replay.kept }, true);
  for (const call of replay.calls ?? []) {
    if ("name" in call && !writerOf(assembly.parts, call.name))
      throw damaged("replay", `it sets "${call.name}", which the game does not have`);
  }
  return new RunningGame(assembly, replay, migration);
}

/** Puts a game together, and checks what only then can be. */
export function setUp(
  definition: GameDefinition,
  features: readonly AnyFeature[],
  { seed = 1, kept, limits, plugins }: Omit<GameOptions, "replay">,
  isOfReplay?: boolean,
): Assembly {
  const assembly = assemble(definition, features, {
    seed: checkSeed(seed),
    kept,
    limits,
    plugins,
    Search: HeapSearch,
  });
  assembly.services.checkKept?.(kept, isOfReplay);
  checkSizes(assembly.parts);
  return assembly;
}

/** Finite numbers can still add up to a box that is not, in the look on show or in a later one. */
function checkSizes({ bodies, looks }: Parts): void {
  const at = bodies.records.findIndex((number) => !Number.isFinite(number));
  const object =
    at >= 0
      ? Math.floor(at / BODY)
      : looks.lists.findIndex((list) => list.some(({ width, height }) => !Number.isFinite(width + height)));
  if (object >= 0) throw damaged("definition", `objects[${object}] has no finite size`);
}
