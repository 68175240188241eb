import type { Game } from "@tagcade/core";
import { markControls } from "@tagcade/model";
import { jsonLine } from "./json.js";

/** A sound, and the frame that asked for it. */
export interface Heard {
  readonly frame: number;
  readonly name: string;
}

export function jsonReport(game: Game, sounds: readonly Heard[]): Iterable<string> {
  const { frame, state, variables } = game;
  return jsonLine({ frame, state, hash: game.hash(), sounds, variables, objects: game.findAll() });
}

export function plainReport(game: Game): Iterable<string> {
  return [`frame ${game.frame}, state ${markControls(game.state)}, hash ${game.hash()}\n`];
}
