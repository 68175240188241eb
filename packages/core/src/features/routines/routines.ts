import { roleUses } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { meterCommands } from "../../logic/meter.js";
import { Program } from "./program.js";

/** Whether it is what an engine throws when its stack is full. Firefox has a class of its own for that. */
const isOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);

/** `<call>`, and the limit on calls and triggers that run one another. */
export const routines: Feature<"call"> = {
  name: "routines",
  verbs: ["call"],
  isUsedBy: ({ roles }) => roles.some((role) => roleUses(role, "trigger")),

  start(parts) {
    const frames = meterCommands(parts);
    const program = new Program(parts);
    return {
      compile: () => program.compileRoutines(),
      verbs: { call: (value, context) => program.compileCall(value, context) },
      refinements: {
        trigger:
          (_, { source }, plain) =>
          (self) => {
            frames.descend(source);
            try {
              plain(self);
            } catch (error) {
              // An action runs on the host's stack, which may be too small for the limit.
              throw isOverflow(error) ? frames.tooDeepAt(source) : error;
            }
            frames.depth--;
          },
      },
    };
  },
};
