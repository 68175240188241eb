import { createGame } from "@tagcade/core";
import { define } from "../engines/tagcade.js";
import { heldBytes, type Round } from "../harness/trial.js";
import { layoutOf } from "../scenes/layouts.js";

/** What a game holds beyond its definition, once its caches have filled. */
export async function prepare(count: number): Promise<Round> {
  const definition = await define(layoutOf(count));
  const before = heldBytes();
  const game = createGame(definition);
  return () => {
    for (let frame = 0; frame < 10; frame++) game.step();
    return { megabytes: (heldBytes() - before) / 1e6 };
  };
}
