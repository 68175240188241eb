import type { Command } from "@tagcade/model";
import type { Feature } from "../../frame/feature.js";

/** Tells a listener of each list of commands that runs. It must start last. */
export const tracing = (listener: (commands: readonly Command[]) => void): Feature => ({
  name: "tracing",

  start({ compiler }) {
    const { join } = compiler;
    compiler.join = (runs, commands, site) => {
      const joined = join?.(runs, commands, site);
      return (self) => {
        listener(commands);
        if (joined) joined(self);
        else for (const run of runs) run(self);
      };
    };
    return {};
  },
});
