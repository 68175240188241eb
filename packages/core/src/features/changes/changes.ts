import { gameUses, hasVerb, roleUses } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";

/** `<go>` and `<restart>`, and the wait of each change that a rule asks for until the move has ended. */
export const changes: Feature<"go" | "restart"> = {
  name: "changes",
  verbs: ["go", "restart"],
  isUsedBy: (definition) =>
    gameUses(definition, "load") ||
    definition.roles.some((role) => roleUses(role, "push", "pop")) ||
    (definition.routines ?? []).some(({ commands }) => hasVerb(commands, "push", "pop")),

  start({ names, bodies, resets, stack }) {
    /** In the order asked. It is empty between frames, so it is no part of the state. */
    const asked = new Map<string, () => void>();

    stack.ask = (what, change) => {
      if (bodies.phase === "other") change();
      else if (!asked.has(what)) asked.set(what, change);
    };

    function makeChanges(): void {
      if (asked.size === 0) return;
      for (const change of asked.values()) change();
      asked.clear();
    }

    return {
      refresh: () => asked.clear(),
      stages: { makeChanges },
      verbs: {
        go({ state }) {
          const index = names.state(state);
          stack.floors.add(index);
          return stack.asking(`go ${index}`, () => stack.replace(index));
        },

        restart({ state }) {
          const index = state === undefined ? 0 : names.state(state);
          stack.floors.add(index);
          return stack.asking(`restart ${index}`, () => stack.popAll(() => resets.resetGame(), index));
        },
      },
    };
  },
};
