import type { Game } from "@tagcade/core";
import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import { type Keeper, keptOf } from "../kept/keeper.js";
import { type Saver, startSaver } from "../kept/saver.js";
import type { Host, Starter } from "./run.js";

/** Makes a starter's games begin with their kept values, and save them. A replay brings its own, and saves none. */
export const keeping =
  <D extends GameDefinition | WorldDefinition>(
    start: Starter<D>,
    open: (definition: GameDefinition, onFault: Host["onFault"]) => Keeper,
  ): Starter<D> =>
  (setup, host, begin) => {
    const definition: GameDefinition | WorldDefinition = setup.definition;
    if (setup.replay || definition.kind !== "game" || keptOf(definition).length === 0) return start(setup, host, begin);
    const keeper = open(definition, host.onFault);
    let saver: Saver | undefined;
    const run = start({ ...setup, kept: keeper.read() }, host, (played) => {
      const session = begin(played);
      saver = startSaver(played as Game, keeper);
      session.onStep(saver.note);
      return session;
    });
    return {
      ...run,
      stop() {
        run.stop();
        saver?.stop();
      },
    };
  };
