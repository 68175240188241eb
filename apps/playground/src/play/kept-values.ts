import type { Diagnostic, Game } from "@tagcade/core";
import { type Keeper, keptOf, localStore, openKeeper, type Saver, startSaver } from "@tagcade/player/play";
import type { Build } from "../loading/build.js";
import type { RunInput, Timeline } from "./timeline.js";

/** Keeps the values of the game on show in local storage. Only frames that the player plays are stored. */
export class KeptValues {
  readonly #onFault: (warning: Diagnostic) => void;
  /** One for each build, so that a store that fails gives one warning however often the game restarts. */
  readonly #keepers = new WeakMap<Build, Keeper>();
  #saver: Saver | undefined;

  constructor(onFault: (warning: Diagnostic) => void) {
    this.#onFault = onFault;
  }

  /** What a new run of a build starts with. */
  read(build: Build): Pick<RunInput, "kept"> {
    this.stop();
    const kept = this.#keeperOf(build)?.read();
    return kept ? { kept } : {};
  }

  follow(build: Build, game: Game): void {
    this.stop();
    const keeper = this.#keeperOf(build);
    this.#saver = keeper && startSaver(game, keeper);
  }

  note({ isLive }: Timeline): void {
    if (isLive) this.#saver?.note();
  }

  stop(): void {
    this.#saver?.stop();
    this.#saver = undefined;
  }

  /** Empties the store, so that the next run starts with the declared values. */
  forget({ definition }: Build): void {
    this.stop();
    if (definition.kind === "game") localStore(definition).write("");
  }

  #keeperOf(build: Build): Keeper | undefined {
    const { definition } = build;
    if (definition.kind !== "game" || keptOf(definition).length === 0) return undefined;
    if (!this.#keepers.has(build))
      this.#keepers.set(build, openKeeper(definition, localStore(definition), this.#onFault));
    return this.#keepers.get(build);
  }
}
