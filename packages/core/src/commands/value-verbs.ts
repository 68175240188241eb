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
    if(value, context) {
      const isInRange = compileRange(value, context);
      const [inside, outside] = [value.commands, value.otherwise].map(context.compileCommands);
      return (self) => {
        const holds = isInRange(self);
        if (holds) inside(self);
        else if (holds === false) outside(self);
      };
    },
  };
}

/** The test of an `<if>`. It gives neither answer where a value is not finite. */
export function compileRange(
  { value, atleast, atmost }: CommandValues["if"],
  context: VerbContext,
): (self: number) => boolean | undefined {
  const tested = context.compile(value);
  const least = context.compile(atleast ?? Number.NEGATIVE_INFINITY);
  const most = context.compile(atmost ?? Number.POSITIVE_INFINITY);
  return (self) => {
    const number = tested(self);
    const low = least(self);
    const high = most(self);
    return (number >= low && number <= high) || (Number.isNaN(Math.max(number, low, high)) ? undefined : false);
  };
}
