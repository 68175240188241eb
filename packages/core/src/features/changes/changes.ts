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

    function ask(what: string, change: () => void): void {
      if (bodies.phase === "other") change();
      else if (!asked.has(what)) asked.set(what, change);
    }

    const asking = (what: string, change: () => void) => (): void => ask(what, change);

    function replaceTop(state: number): void {
      stack.states[stack.states.length - 1] = state;
      for (const hook of stack.onEnter) hook(state);
    }

    function makeChanges(): void {
      if (asked.size === 0) return;
      for (const change of asked.values()) change();
      asked.clear();
    }

    stack.ask = ask;
    return {
      refresh: () => asked.clear(),
      stages: { makeChanges },
      refinements: {
        push: ({ state }, _, plain) => asking(`push ${state}`, () => plain(-1)),
        pop: (_, __, plain) => asking("pop", () => plain(-1)),
      },
      verbs: {
        go({ state }) {
          const index = names.state(state);
          stack.floors.add(index);
          return asking(`go ${index}`, () => stack.change(() => replaceTop(index)));
        },

        restart({ state }) {
          const index = state === undefined ? 0 : names.state(state);
          stack.floors.add(index);
          return asking(`restart ${index}`, () => stack.popAll(() => resets.resetGame(), index));
        },
      },
    };
  },
};
