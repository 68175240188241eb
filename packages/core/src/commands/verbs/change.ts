import type { CommandValues } from "@tagcade/model";
import { warnNotFinite } from "../../faults.js";
import { type Access, accessOf, accessOfOther, accessOfSlots, byRole } from "../access.js";
import type { Run } from "../program.js";
import { type VerbContext, type Verbs, withAmount } from "../verb.js";

/** Makes each value `keep` times itself plus `sign` times the amount. */
function change({ variable, amount }: CommandValues["set"], context: VerbContext, keep: number, sign: number): Run {
  const { sim, sample, source } = context;
  const apply = (access: Access | undefined, object: number, by: number): void => {
    if (!access?.write) return;
    const result = keep * access.read(object) + sign * by;
    if (Number.isFinite(result)) access.write(object, result);
    else warnNotFinite(sim, source);
  };
  if (variable.op === "global") {
    const globals = accessOfSlots(sim);
    const slot = sim.layout.globals + sim.catalogue.global(variable.name);
    return withAmount(context, amount, (_, by) => apply(globals, slot, by));
  }
  if (variable.owner === "self") {
    const access = accessOf(sim, sample, variable.name);
    return withAmount(context, amount, (self, by) => apply(access, self, by));
  }
  if (sim.catalogue.meansOther(variable.owner)) {
    const access = accessOfOther(sim, variable.name, source);
    return withAmount(context, amount, (_, by) => apply(access(), sim.other, by));
  }
  const runs = byRole(sim, sim.catalogue.span(variable.owner), (object) => accessOf(sim, object, variable.name));
  return withAmount(context, amount, (_, by) => {
    for (const { start, end, found } of runs) for (let object = start; object < end; object++) apply(found, object, by);
  });
}

/** Commands that change a value. */
export const changeVerbs: Verbs<"inc" | "dec" | "set"> = {
  inc: (value, context) => change(value, context, 1, 1),
  dec: (value, context) => change(value, context, 1, -1),
  set: (value, context) => change(value, context, 0, 1),
};
