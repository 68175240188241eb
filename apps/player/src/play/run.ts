import type { KeptValues, Playable, Replay, Session } from "@tagcade/core";
import { PlayError, play } from "@tagcade/core/lean";
import type { Audio, Diagnostic, GameDefinition, Input, Plugin, Renderer, WorldDefinition } from "@tagcade/model";

/** What to play. It is plain data, so the server can send it to the page. */
export interface Setup<D = GameDefinition | WorldDefinition> {
  readonly definition: D;
  readonly seed: number;
  readonly kept?: KeptValues;
  readonly replay?: Replay;
}

/** Where a run is played, and who hears how it goes. */
export interface Host {
  readonly devices: { readonly renderer: Renderer; readonly input: Input; readonly audio?: Audio };
  readonly plugins: readonly Plugin[];
  /** A fault in the game's file. An error has stopped the game. */
  onFault(diagnostic: Diagnostic): void;
  /** Anything else that stopped it, which is a bug. */
  onCrash(error: unknown): void;
  /** A line for the player. */
  onNotice(text: string): void;
}

/** A run so far. Once it is over, and unless a fault stopped it, `hash` is that of its last frame. */
export interface Recorded {
  readonly replay: Replay;
  readonly hash?: string;
}

/** One playing of a game or a world, from its start until it is stopped or its file is loaded again. */
export interface Run {
  readonly played: Playable & { readonly frame: number };
  /** A world takes no input, so it has none. Nor has an exported page, where nothing could read it. */
  readonly recorder?: {
    soFar(): Recorded;
    /** Stops, and gives the whole run. */
    finish(): Recorded;
  };
  /** Pauses or goes on, and tells whether it now waits to go on. One that an error has stopped never does. */
  setPaused(isPaused: boolean): boolean;
  stop(): void;
}

/** Creates a game or a world, and hands it to `begin`. It is passed in so that an exported page holds only its own kind. */
export type Starter<D> = (setup: Setup<D>, host: Host, begin: (played: Playable) => Session) => Omit<Run, "setPaused">;

/** Starts playing, unless a plug-in fails at once. The terminal and the page share this, so it knows neither. */
export function startRun<D>(start: Starter<D>, setup: Setup<D>, host: Host): Run | undefined {
  let session: Session | undefined;
  let hasFailed = false;

  function onError(error: unknown): void {
    hasFailed = true;
    if (error instanceof PlayError) host.onFault(error.diagnostic);
    else host.onCrash(error);
  }

  function begin(played: Playable): Session {
    session = play(played, { ...host.devices, onError });
    return session;
  }

  function setPaused(isPaused: boolean): boolean {
    if (hasFailed) return false;
    if (isPaused) session?.pause();
    else session?.resume();
    return isPaused;
  }

  try {
    return { ...start(setup, host, begin), setPaused };
  } catch (error) {
    onError(error);
    return undefined;
  }
}
