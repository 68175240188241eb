import type { Verbs } from "../commands/verb.js";
import type { Names } from "../definition/names.js";
import type { Resets } from "../objects/resets.js";
import type { Stack } from "./stack.js";

/** Commands that act on the game as a whole. */
export function stateVerbs(names: Names, stack: Stack, resets: Resets): Verbs<"push" | "pop" | "reset"> {
  return {
    push({ state }) {
      const index = names.state(state);
      return () => stack.push(index);
    },

    pop: () => () => stack.pop(),

    reset({ object }, context) {
      if (object !== undefined) {
        const select = context.select(object);
        return (self) => resets.resetObjects(select(self));
      }
      return context.place === "state"
        ? () => stack.popAll(() => resets.resetGame())
        : (self) => resets.resetPlace(self);
    },
  };
}
