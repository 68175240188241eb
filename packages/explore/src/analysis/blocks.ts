import type { GameDefinition, Source } from "@tagcade/core";
import { type Command, listOf, type Operands } from "./parts.js";

/** An `<if>`, a `<when>` or a routine. It has run once its commands have. */
export interface Block {
  readonly kind: "if" | "when" | "routine";
  readonly source: Source;
  readonly commands: readonly Command[];
}

/** Every command of a list, however deep. */
export function allOf(commands: readonly Command[] | undefined): Command[] {
  return listOf(commands).flatMap((command) => {
    const { commands: inside, otherwise }: Operands = Object(command?.value);
    return command?.source ? [command, ...allOf(inside), ...allOf(otherwise)] : [];
  });
}

export function blocksOf({ roles, states, routines = [] }: GameDefinition): Block[] {
  const owners = [...roles, ...states];
  const whens = owners.flatMap((owner) => owner.whens ?? []);
  const lists = [
    ...roles.flatMap(({ rules, actions }) => [...rules, ...actions]),
    ...states.flatMap(({ conditions }) => conditions),
    ...owners.flatMap(({ inputs = [], timers, sequences = [] }) => [...inputs, ...timers, ...sequences]),
    ...whens,
    ...routines,
  ];
  const ifs = lists
    .flatMap(({ commands }) => allOf(commands))
    .flatMap(({ type, value, source }): Block[] => {
      if (type !== "if") return [];
      const { commands = [], otherwise = [] }: Operands = Object(value);
      const own = commands.length > 0 ? commands : otherwise;
      // One that only waits leaves no trace.
      const isTraced = allOf(own).some((each) => !["wait", "if", "repeat"].includes(each.type));
      return isTraced ? [{ kind: "if", source, commands: own }] : [];
    });
  return [
    ...whens.map(({ source, commands }): Block => ({ kind: "when", source, commands })),
    ...routines.map(({ source, commands }): Block => ({ kind: "routine", source, commands })),
    ...ifs,
  ];
}
