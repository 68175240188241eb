import type { CommandValues } from "@tagcade/model";
import type { Objects } from "../objects/objects.js";
import type { Values, Visit } from "../values/values.js";
import { type Run, type VerbContext, type Verbs, withAmount } from "./verb.js";

/** Commands that test or change a value. */
export function valueVerbs({ events }: Objects, values: Values): Verbs<"if" | "inc" | "dec" | "set"> {
  /** Makes each value `keep` times itself plus `sign` times the amount. */
  function change({ variable, amount }: CommandValues["set"], context: VerbContext, keep: number, sign: number): Run {
    const reach = values.compileTarget(variable, context);
    const onChange = values.watchChanges?.(variable);
    const apply: Visit = (access, object, by) => {
      if (!access?.write) return;
      const result = keep * access.read(object) + sign * by;
      if (Number.isFinite(result) && (access.accepts?.(object, result) ?? true)) {
        access.write(object, result);
        onChange?.(object);
      } else events.warnNotFinite(context.source);
    };
    return withAmount(context, amount, (self, by) => reach(self, apply, by));
  }

  return {
    inc: (value, context) => change(value, context, 1, 1),
    dec: (value, context) => change(value, context, 1, -1),
    set: (value, context) => change(value, context, 0, 1),

    /** Where a value is not finite, neither branch runs. */
    if({ value, atleast, atmost, commands, otherwise }, context) {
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
    },
  };
}
