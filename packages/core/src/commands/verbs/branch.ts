import type { If } from "@tagcade/model";
import type { Run } from "../program.js";
import type { VerbContext } from "../verb.js";

/** `<if>`. Where a value is not finite, neither branch runs. */
export function branch({ value, atleast, atmost, commands, otherwise }: If, context: VerbContext): Run {
  const tested = context.compile(value);
  const least = context.compile(atleast ?? Number.NEGATIVE_INFINITY);
  const most = context.compile(atmost ?? Number.POSITIVE_INFINITY);
  const [inside, outside] = [context.compileCommands(commands), context.compileCommands(otherwise)];
  return (self) => {
    const number = tested(self);
    const low = least(self);
    const high = most(self);
    if (number >= low && number <= high) inside(self);
    else if (!Number.isNaN(Math.max(number, low, high))) outside(self);
  };
}
