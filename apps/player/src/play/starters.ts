import { createGame, createWorld, type Game } from "@tagcade/core";
import { PlayError, record } from "@tagcade/core/lean";
import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import type { Host, Recorded, Setup, Starter } from "./run.js";

function openGame(
  create: typeof createGame,
  { definition, seed, kept, replay }: Setup<GameDefinition>,
  { plugins, onFault }: Host,
): Game {
  const game = create(definition, { seed, kept, replay, plugins });
  game.watch((event) => {
    if (event.type === "fault") onFault(event.diagnostic);
  });
  return game;
}

/** Starts the games that `create` makes. */
export const gameStarter =
  (create: typeof createGame): Starter<GameDefinition> =>
  (setup, host, begin) => {
    const game = openGame(create, setup, host);
    return { played: game, stop: begin(game).stop };
  };

/** Starts a game or a replay of it, and records it. */
const startRecorded: Starter<GameDefinition> = (setup, host, begin) => {
  const { replay } = setup;
  // The content security policy of our page forbids generated code. A terminal has none.
  const generateCode = typeof document === "undefined";
  const game = openGame((definition, options) => createGame(definition, { ...options, generateCode }), setup, host);
  const recording = record(game);
  const session = begin(game);
  if (replay) {
    const announce = (): void => {
      if (game.frame !== replay.frames) return;
      host.onNotice(`Replay over at frame ${game.frame}, hash ${game.hash()}. The keys are yours.`);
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
    : startRecorded({ definition, ...rest }, host, begin);
