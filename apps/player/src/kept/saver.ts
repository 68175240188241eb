import type { Game } from "@tagcade/core";
import type { Keeper } from "./keeper.js";

/** The least time between two writes, for a value that changes in every frame. */
const REST_MILLISECONDS = 250;

/** Saves a game's kept values soon after they change. */
export interface Saver {
  /** Call it after each frame. */
  note(): void;
  /** Saves what is waiting, and lets go of the game. */
  stop(): void;
}

export function startSaver(game: Game, keeper: Keeper): Saver {
  let noted = game.kept;
  let isWaiting = false;
  let rest: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    clearTimeout(rest);
    rest = isWaiting ? setTimeout(save, REST_MILLISECONDS) : undefined;
    if (isWaiting) void keeper.save(noted);
    isWaiting = false;
  }

  // A terminal has no such event.
  globalThis.addEventListener?.("pagehide", save);
  return {
    note() {
      const { kept } = game;
      isWaiting ||= Object.keys(kept).some((name) => kept[name] !== noted[name]);
      noted = kept;
      if (rest === undefined) save();
    },
    stop() {
      save();
      clearTimeout(rest);
      globalThis.removeEventListener?.("pagehide", save);
    },
  };
}
