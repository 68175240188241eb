import type { GameDefinition } from "@tagcade/model";
import { BODY } from "../bodies/fields.js";
import { damaged } from "../errors/errors.js";
import type { Parts } from "../frame/feature.js";
import { HeapSearch } from "../search/heap-search.js";
import { checkSeed } from "../state/random.js";
import type { Migration } from "../storage/format.js";
import { openReplay } from "../storage/replay.js";
import { type AnyFeature, assemble } from "./assemble.js";
import type { Game, GameOptions } from "./game.js";
import { writerOf } from "./inspect.js";
import { RunningGame } from "./running-game.js";

/** Starts a game with some features, from a definition whose shape is known to be sound. */
export function startGame(
  definition: GameDefinition,
  features: readonly AnyFeature[],
  { seed = 1, replay: given, kept: givenKept, limits, plugins }: GameOptions,
  migration?: Migration,
): Game {
  const replay = given === undefined ? undefined : openReplay(given, definition, migration);
  const kept = replay ? replay.kept : givenKept;
  const assembly = assemble(definition, features, {
    seed: checkSeed(replay?.seed ?? seed),
    kept,
    limits,
    plugins,
    Search: HeapSearch,
  });
  assembly.services.checkKept?.(kept, !!replay);
  checkSizes(assembly.parts);
  for (const call of replay?.calls ?? []) {
    if ("name" in call && !writerOf(assembly.parts, call.name))
      throw damaged("replay", `it sets "${call.name}", which the game does not have`);
  }
  return new RunningGame(assembly, replay, migration);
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
