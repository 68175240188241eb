import type { LogicValues } from "@tagcade/model";
import { slot, type valuesIn } from "./expression-shape.js";
import { demand, listOf, oneOf, optional, record, type Shape, text } from "./shape.js";

/** The shape of the value of each command of logic. */
export function logicShapes(
  { expression, selection: of, target }: ReturnType<typeof valuesIn>,
  commands: Shape,
): Readonly<Record<keyof LogicValues, Shape>> {
  const maybe = optional(expression);
  return {
    let: record({ values: listOf(record({ name: text, slot, value: expression })), if: maybe }),
    each: record({ of, slot, where: maybe, by: maybe, limit: maybe, commands }),
    repeat: record({ times: maybe, while: maybe, slot, commands }),
    call: record({ routine: text, of: optional(of), values: listOf(expression) }),
    spawn: record({ of, values: listOf(record({ name: text, value: expression })), slot, commands }),
    tween: record({
      seconds: expression,
      ease: oneOf("linear", "in", "out", "smooth"),
      values: listOf(record({ variable: target, value: expression })),
    }),
    wait: record({ seconds: maybe, until: maybe }, ({ seconds, until }) =>
      demand((seconds === undefined) !== (until === undefined), "has not exactly one of seconds, until"),
    ),
    go: record({ state: text }),
    restart: record({ state: optional(text) }),
    load: record({ object: text, amount: expression }),
  };
}
