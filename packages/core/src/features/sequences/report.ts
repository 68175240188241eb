// Where a sequence waits, read from its record.

import { type Command, commandsInside, type LocalReference, type Sequence } from "@tagcade/model";
import { walk } from "../../definition/words.js";
import type { SequenceReport } from "../../frame/reports.js";
import { LEFT, LOOPS, type Plan, WAIT } from "./plan.js";

type Local = Pick<LocalReference, "name" | "slot">;

/** The locals in reach of each wait that has been reported. */
const IN_REACH = new WeakMap<Command, readonly Local[]>();

/** A definition has the name of a loop's counter only where that is used. */
function counterOf(loop: { readonly slot: number }): Local[] {
  const uses: Local[] = [];
  walk(loop, (node) => {
    const { op, name, slot }: Partial<LocalReference> = node;
    if (op === "local" && name !== undefined && slot === loop.slot) uses.push({ name, slot });
  });
  return uses.slice(0, 1);
}

/** The locals that are made on the way to a wait, outermost first. Nothing if it is not among the commands. */
function localsBefore(wait: Command, commands: readonly Command[]): Local[] | undefined {
  const made: Local[] = [];
  for (const command of commands) {
    if (command === wait) return made;
    if (command.type === "let") made.push(...command.value.values);
    const inner =
      command.type === "if"
        ? (localsBefore(wait, command.value.commands) ?? localsBefore(wait, command.value.otherwise))
        : localsBefore(wait, commandsInside(command));
    if (inner) return [...made, ...(command.type === "repeat" ? counterOf(command.value) : []), ...inner];
  }
  return undefined;
}

/** Nothing for a sequence that is yet to begin, or has ended. Its record is `at` among the slots. */
export function reportWait(
  { commands, source }: Sequence,
  plan: Plan,
  slots: Float64Array,
  at: number,
): Omit<SequenceReport, "paused"> | undefined {
  const step = plan.steps[plan.waits[slots[at + WAIT] - 1]];
  if (step?.kind !== "wait") return undefined;
  const wait = step.command;
  const inReach = IN_REACH.get(wait) ?? localsBefore(wait, commands) ?? [];
  IN_REACH.set(wait, inReach);
  const localsAt = at + LOOPS + 2 * plan.depth;
  return {
    source: { ...source },
    waitsAt: { ...wait.source },
    ...(wait.value.until === undefined && { framesLeft: slots[at + LEFT] }),
    // A later local hides an earlier one of its name.
    locals: Object.fromEntries(inReach.map(({ name, slot }) => [name, slots[localsAt + plan.locals.indexOf(slot)]])),
  };
}
