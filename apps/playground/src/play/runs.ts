import { type Diagnostic, PlayError } from "@tagcade/core";
import type { Build } from "../loading/build.js";
import type { KeptValues } from "./kept-values.js";
import type { Player } from "./player.js";
import type { RunInput } from "./timeline.js";

export interface RunListeners {
  /** A run has begun on a build. */
  onStart(build: Build): void;
  onFault(diagnostic: Diagnostic): void;
}

/** Decides which run plays. One that is only watched sets the player's own aside, and stores no kept values. */
export class Runs {
  readonly #player: Player;
  readonly #kept: KeptValues;
  readonly #listeners: RunListeners;
  #aside: { readonly run: RunInput; readonly frame: number } | undefined;

  constructor(player: Player, kept: KeptValues, listeners: RunListeners) {
    this.#player = player;
    this.#kept = kept;
    this.#listeners = listeners;
  }

  get isWatching(): boolean {
    return this.#aside !== undefined;
  }

  startAfresh(build: Build, seed: number): void {
    this.#aside = undefined;
    this.#start(build, { seed, ...this.#kept.read(build), frames: 0, events: [] }, 0);
  }

  /** Plays the same keys on another build, up to the same frame, and tells whether that was worth doing. */
  carryOver(build: Build): boolean {
    const { timeline, isPaused, goal } = this.#player;
    const run = timeline?.run();
    // With no key to play again, only someone who has paused cares for the frame.
    const isWorthIt = run && (isPaused || this.isWatching || run.events.some(({ type }) => type === "press"));
    if (isWorthIt) this.#start(build, run, goal);
    return isWorthIt ?? false;
  }

  watch(run: RunInput): void {
    const { build, timeline, goal } = this.#player;
    if (!build || !timeline) return;
    this.#aside ??= { run: timeline.run(), frame: goal };
    this.#kept.stop();
    this.#start(build, run, 0);
    this.#player.setPaused(false);
  }

  /** Comes back paused, since the run may have been left in mid-air. */
  goBack(): void {
    const [aside, build] = [this.#aside, this.#player.build];
    if (!aside || !build) return;
    this.#aside = undefined;
    this.#player.setPaused(true);
    this.#start(build, aside.run, aside.frame);
  }

  clear(): void {
    this.#aside = undefined;
    this.#kept.stop();
    this.#player.clear();
    this.#player.setPaused(false);
  }

  #start(build: Build, run: RunInput, goal: number): void {
    try {
      this.#player.start(build, run, goal);
    } catch (error) {
      if (!(error instanceof PlayError)) throw error;
      this.#listeners.onFault(error.diagnostic);
      return;
    }
    const game = this.#player.timeline?.game;
    if (game && !this.isWatching) this.#kept.follow(build, game);
    this.#listeners.onStart(build);
  }
}
