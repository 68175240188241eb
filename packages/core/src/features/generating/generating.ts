import type { Run } from "../../commands/verb.js";
import { hasVerb } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { framesOf } from "../../logic/frames.js";
import { canGenerate } from "./code.js";
import { CompiledLists } from "./compiled-lists.js";
import { Writer } from "./writer.js";

/** By the time a list has taken so many steps, its closures have cost about as much as writing it does. */
const HOT_STEPS = 20_000;

/** In a game with loops, locals or routines, writes each list that grows hot as JavaScript. It must start last. */
export const generating = (hotSteps = HOT_STEPS): Feature => ({
  name: "generating",

  start(parts) {
    const { join } = parts.compiler;
    if (!join) return {};
    const frames = framesOf(parts);
    const lists = new CompiledLists(parts);
    parts.compiler.join = (runs, commands, site) => {
      const closures = join(runs, commands, site);
      const list = lists.note(site, commands, runs);
      // Triggers inside one another run on the host's stack, which has no room for more calls.
      if (!commands.some((command) => lists.hasVerbOf(command)) || hasVerb(commands, "trigger")) return closures;
      let spent = 0;
      let run: Run = (self) => {
        if (spent >= hotSteps) {
          run = (canGenerate() && new Writer(parts, lists).write(list)) || closures;
          run(self);
          return;
        }
        const before = frames.steps;
        closures(self);
        spent += frames.steps - before;
      };
      return (self) => run(self);
    };
    return {};
  },
});
