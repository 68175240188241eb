import type { GameDefinition } from "@tagcade/model";
import { featuresUsedBy } from "./all-features.js";
import type { AnyFeature } from "./assemble.js";
import type { Game, GameOptions } from "./game.js";
import { RunningGame } from "./running-game.js";
import { setUp, startGame } from "./start-game.js";

/** A part of the core that only some games need. */
export interface GameFeature {
  /** The name under which it is exported. */
  readonly name: string;
}

/** The names of the features that a game needs. Call it when you build, since it brings them all into a bundle. */
export const featuresOf = (definition: GameDefinition): string[] => featuresUsedBy(definition).map(({ name }) => name);

/**
 * Starts a game as `createGame` does, given the features that `featuresOf` names. It trusts the definition, which must be
 * one that `createGame` takes, and reads snapshots and replays of the latest format only.
 *
 * @example
 * const game = createLeanGame(definition, [holds, timers]);
 */
export function createLeanGame(
  definition: GameDefinition,
  features: readonly GameFeature[],
  options: GameOptions = {},
): Game {
  return startGame(definition, features as readonly AnyFeature[], options);
}

/** The same for a bundle that plays no replay, and so need not hold the code that reads one. */
export function createLiveGame(
  definition: GameDefinition,
  features: readonly GameFeature[],
  options: Omit<GameOptions, "replay"> = {},
): Game {
  return new RunningGame(setUp(definition, features as readonly AnyFeature[], options));
}
