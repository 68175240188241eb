import { createGame, createWorld } from "@tagcade/core";
import { PlayError, record } from "@tagcade/core/lean";
import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import type { Recorded, Starter } from "./run.js";

/** Starts the games that `create` makes, and records them. */
export const gameStarter =
  (create: typeof createGame): Starter<GameDefinition> =>
  ({ definition, seed, replay }, { plugins, onFault, onNotice }, begin) => {
    const game = create(definition, replay ? { replay, plugins } : { seed, plugins });
    const recording = record(game);
    game.watch((event) => {
      if (event.type === "fault") onFault(event.diagnostic);
    });
    const session = begin(game);
    if (replay) {
      const announce = (): void => {
        if (game.frame !== replay.frames) return;
        onNotice(`Replay over at frame ${game.frame}, hash ${game.hash()}. The keys are yours.`);
      };
      announce();
      session.onStep(announce);
    }
    const soFar = (): Recorded => ({ replay: recording.replay() });
    function finish(): Recorded {
      session.stop();
      try {
        // Input that no frame has taken is in the hash but not in the replay, so one more frame takes it.
        game.step();
        return { ...soFar(), hash: game.hash() };
      } catch (error) {
        if (error instanceof PlayError) return soFar();
        throw error;
      }
    }
    return { played: game, recorder: { soFar, finish }, stop: session.stop };
  };

/** Starts the worlds that `create` makes. */
export const worldStarter =
  (create: typeof createWorld): Starter<WorldDefinition> =>
  ({ definition, seed }, { plugins }, begin) => {
    const world = create(definition, { seed, plugins });
    return { played: world, stop: begin(world).stop };
  };

/** Starts any game or world, with the whole core. */
export const startAnything: Starter<GameDefinition | WorldDefinition> = ({ definition, ...rest }, host, begin) =>
  "parts" in definition
    ? worldStarter(createWorld)({ definition, ...rest }, host, begin)
    : gameStarter(createGame)({ definition, ...rest }, host, begin);
