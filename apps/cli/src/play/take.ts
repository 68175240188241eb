import { createGame, type Game, PlayError, play, type Replay, record } from "@tagcade/core";
import type { Audio, Diagnostic, GameDefinition, Input, Renderer } from "@tagcade/model";

/** What to play. It is plain data, so the server can send it to the page. */
export interface Programme {
  readonly definition: GameDefinition;
  readonly seed: number;
  readonly replay?: Replay;
}

/** Where a take is played, and who hears how it goes. */
export interface Stage {
  readonly devices: { readonly renderer: Renderer; readonly input: Input; readonly audio?: Audio };
  /** A fault in the game's file. An error has stopped the game. */
  onFault(diagnostic: Diagnostic): void;
  /** Anything else that stopped it, which is a bug. */
  onCrash(error: unknown): void;
  /** A line for the player. */
  onNews(text: string): void;
}

/** A run so far. Once it is over, and unless a fault stopped it, `hash` is that of its last frame. */
export interface Recorded {
  readonly replay: Replay;
  readonly hash?: string;
}

/** One playing of a game, from its start until it is stopped or its file is loaded again. */
export interface Take {
  readonly game: Game;
  soFar(): Recorded;
  stop(): void;
  /** Stops, and gives the whole run. */
  finish(): Recorded;
}

/** Starts playing. The terminal and the page share this, so it knows neither. */
export function startTake({ definition, seed, replay }: Programme, stage: Stage): Take {
  const game = createGame(definition, replay ? { replay } : { seed });
  const recording = record(game);
  game.watch((event) => {
    if (event.type === "fault") stage.onFault(event.diagnostic);
  });
  const session = play(game, {
    ...stage.devices,
    onError: (error) => (error instanceof PlayError ? stage.onFault(error.diagnostic) : stage.onCrash(error)),
  });
  if (replay) {
    const announce = (): void => {
      if (game.frame !== replay.frames) return;
      stage.onNews(`Replay over at frame ${game.frame}, hash ${game.hash()}. The keys are yours.`);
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
  return { game, soFar, stop: () => session.stop(), finish };
}
