import { commandNamed, type Source } from "@tagcade/model";
import type { Run, VerbContext } from "../../commands/verb.js";
import { gameHas } from "../../definition/uses.js";
import { blame } from "../../errors/plugin-handlers.js";
import type { Feature } from "../../frame/feature.js";
import { cloneJson } from "../../state/moment.js";
import { createAccess } from "./access.js";
import { isReserved, verbsOf } from "./handlers.js";

/** The commands of plug-ins. Each gets the blame for what it throws. */
export const pluginVerbs: Feature = {
  name: "pluginVerbs",
  // A game with no `touches` may be a `<game>`, where a verb of logic can only be a plug-in's.
  isUsedBy: (definition) =>
    gameHas(definition, ({ type }) => (definition.touches ? !commandNamed(type) : !isReserved(type))),

  start(parts) {
    const { state, resets, compiler, plugins } = parts;
    const keep = state.addDocuments("verbs");

    for (const [type, { handler, plugin }] of verbsOf(plugins)) {
      /** Where its state is, once a command needs it. A verb that the game does not use keeps none. */
      let at: number | undefined;
      const blaming = <T>(source: Source, act: () => T): T => {
        try {
          return act();
        } catch (error) {
          throw blame(plugin, type, source, error);
        }
      };
      const keepState = (): void => {
        if (at !== undefined || handler.state === undefined) return;
        const place = keep(type, handler.state);
        at = place;
        resets.onGameReset.push(() => {
          state.documents[place] = cloneJson(handler.state);
        });
      };
      compiler.ofPlugins.set(type, (value: unknown, context: VerbContext): Run => {
        const run = blaming(context.source, () => {
          keepState();
          return handler.start(
            value,
            createAccess(parts, context, () => state.documents[at ?? -1]),
          );
        });
        return (self) => blaming(context.source, () => run(self));
      });
    }
    return {};
  },
};
