import type { Verbs } from "../commands/verb.js";
import type { Objects } from "../objects/objects.js";
import type { Resets } from "../objects/resets.js";
import type { Stack } from "./stack.js";

/** Commands that act on the game as a whole. */
export function stateVerbs({ names, bodies }: Objects, stack: Stack, resets: Resets): Verbs<"push" | "pop" | "reset"> {
  return {
    push({ state }) {
      const index = names.state(state);
      return () => stack.push(index);
    },

    pop: () => () => stack.pop(),

    reset({ object }, context) {
      if (object !== undefined) {
        const select = context.select(object);
        return (self) => {
          for (const span of select(self)) {
            resets.resetObjects(span);
            for (let each = span.start; each < span.end; each++) bodies.notePlaced?.(each);
          }
        };
      }
      if (context.place === "state") return () => stack.popAll(() => resets.resetGame());
      return (self) => {
        resets.resetPlace(self);
        bodies.notePlaced?.(self);
      };
    },
  };
}
