import type { Command, GameAccess } from "@tagcade/model";
import { place } from "../objects/body.js";
import { blame, missingPlugin } from "../plugins.js";
import type { Run } from "./program.js";
import type { VerbContext } from "./verb.js";

/** Compiles a plug-in's command. It gets the public part of what a built-in verb gets, and the blame for what it throws. */
export function compilePluginCommand({ type, value, source }: Command, { sim, compile }: VerbContext): Run {
  const found = sim.verbs.get(type);
  if (!found) throw missingPlugin(type, source);
  const game: GameAccess = {
    compile,
    place(object, x, y) {
      if (!sim.definition.objects[object])
        throw new RangeError("there is no object to place: a state's command has no self");
      if (Number.isFinite(x) && Number.isFinite(y)) place(sim, object, x, y);
    },
  };
  const { handler, plugin } = found;
  let run: Run;
  try {
    run = handler.start(value, game);
  } catch (error) {
    throw blame(plugin, type, source, error);
  }
  return (self) => {
    try {
      run(self);
    } catch (error) {
      throw blame(plugin, type, source, error);
    }
  };
}
