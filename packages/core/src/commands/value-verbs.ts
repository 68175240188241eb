import type { CommandValues } from "@tagcade/model";
import { byRole } from "../definition/names.js";
import type { Objects } from "../objects/objects.js";
import type { Access } from "../values/properties.js";
import type { Values } from "../values/values.js";
import { type Run, type VerbContext, type Verbs, withAmount } from "./verb.js";

/** Commands that test or change a value. */
export function valueVerbs({ names, events }: Objects, values: Values): Verbs<"if" | "inc" | "dec" | "set"> {
  /** Makes each value `keep` times itself plus `sign` times the amount. */
  function change({ variable, amount }: CommandValues["set"], context: VerbContext, keep: number, sign: number): Run {
    const { sample, source } = context;
    const apply = (access: Access | undefined, object: number, by: number): void => {
      if (!access?.write) return;
      const result = keep * access.read(object) + sign * by;
      if (Number.isFinite(result)) access.write(object, result);
      else events.warnNotFinite(source);
    };
    if (variable.op === "global" || variable.owner === "self") {
      const access =
        variable.op === "global" ? values.accessOfGlobal(variable.name) : values.accessOf(sample, variable.name);
      return withAmount(context, amount, (self, by) => apply(access, self, by));
    }
    if (names.meansOther(variable.owner)) {
      const access = values.accessOfOther(variable.name, source);
      return withAmount(context, amount, (_, by) => apply(access(), values.cause.other, by));
    }
    const runs = byRole(names, names.span(variable.owner), (object) => values.accessOf(object, variable.name));
    return withAmount(context, amount, (_, by) => {
      for (const { start, end, found } of runs)
        for (let object = start; object < end; object++) apply(found, object, by);
    });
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
