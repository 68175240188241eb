import { createGame } from "@tagcade/core";
import type { Round } from "../harness/trial.js";
import { loaderOfTiledGame } from "../scenes/tiled.js";

/** Times a load, then the start of its game, and then its first stored snapshot, which needs the definition's fingerprint. */
export function prepare(columns: number, rows: number): Round {
  const load = loaderOfTiledGame(columns, rows);
  return async () => {
    const begun = performance.now();
    const definition = await load();
    const loaded = performance.now();
    const game = createGame(definition);
    const started = performance.now();
    JSON.stringify(game.snapshot());
    return { load: loaded - begun, start: started - loaded, store: performance.now() - started };
  };
}
