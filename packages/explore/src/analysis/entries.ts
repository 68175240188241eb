import type { Command, Operands } from "./parts.js";

/** Nothing else puts a state on top that has not been there before. */
const ENTERING = ["push", "go", "restart"];

/** Whether a command of the list itself, not one inside another, leads into one of these states. */
export function enters(commands: readonly Command[], states: ReadonlySet<string | undefined>): boolean {
  return commands.some(({ type, value }) => {
    if (!ENTERING.includes(type)) return false;
    const { state }: Operands = Object(value);
    return states.has(state);
  });
}
