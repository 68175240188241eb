// A timer's slot holds the frames that it has left: 0 before a round has begun, and -1 once it is spent.

import type { Timer } from "@tagcade/model";
import { IN_STATE, type Run, type Site } from "../../commands/verb.js";
import type { Value } from "../../definition/compile-expression.js";
import { framesIn, objectsWhere, perRole } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";

interface CompiledTimer {
  readonly repeats: boolean;
  readonly seconds: Value;
  readonly allows: ((self: number) => boolean) | undefined;
  readonly run: Run;
}

type Timed = { readonly timers: readonly Timer[] };

const hasTimers = ({ timers }: Timed): boolean => timers.length > 0;

/** Timers have no names, so they are stored under their numbers. */
const fieldsOf = ({ timers }: Timed): string[] => timers.map((_, index) => `${index + 1}`);

/** `<timer>`, of objects and of states. */
export const timers: Feature = {
  name: "timers",
  isUsedBy: ({ roles, states }) => roles.some(hasTimers) || states.some(hasTimers),

  start({ definition, names, state, bodies, resets, values, compiler, stack }) {
    const roleFields = definition.roles.map(fieldsOf);
    const ofObjects = state.addTable("timers", definition.objects, ({ role }) => roleFields[role]);
    const ofStates = state.addTable("stateTimers", definition.states, fieldsOf);
    const timed = objectsWhere(definition, (_, object) => ofObjects[object] >= 0);
    let byRole: CompiledTimer[][] = [];
    let byState: CompiledTimer[][] = [];

    const compileTimers = ({ timers }: Timed, site: Site): CompiledTimer[] =>
      timers.map((timer) => ({
        repeats: timer.repeats,
        seconds: values.compile(timer.seconds, site.sample, timer.source),
        allows: values.compileGuard(timer, site.sample),
        run: compiler.compile(site, timer.commands),
      }));

    function count(timer: CompiledTimer, at: number, self: number): void {
      const { slots } = state;
      const left = slots[at] || framesIn(definition, timer.seconds(self));
      if (left > 1) slots[at] = left - 1;
      else if (left === 1) {
        slots[at] = timer.repeats ? 0 : -1;
        if (timer.allows?.(self) ?? true) timer.run(self);
      }
    }

    /** A timer that changes the top state stops those that are then no longer running. */
    function runTimers(before: ((object: number) => void) | undefined): void {
      for (const object of timed) {
        before?.(object);
        const own = byRole[names.roleOf[object]];
        for (let index = 0; index < own.length && bodies.isActive(object); index++)
          count(own[index], ofObjects[object] + index, object);
      }
      before?.(bodies.count);
      const { top } = stack;
      const own = byState[top];
      for (let index = 0; index < own.length && stack.top === top; index++)
        count(own[index], ofStates[top] + index, -1);
    }

    function restart(at: number, { length }: readonly unknown[]): void {
      if (length > 0) state.slots.fill(0, at, at + length);
    }

    resets.onRestore.push((object) => restart(ofObjects[object], roleFields[names.roleOf[object]]));
    resets.onGameReset.push(() => byState.forEach((own, index) => void restart(ofStates[index], own)));
    return {
      stages: { runTimers },
      compile() {
        byRole = perRole(definition, (role, sample) => compileTimers(role, { place: "timer", sample }));
        byState = definition.states.map((each) => compileTimers(each, IN_STATE));
      },
    };
  },
};
