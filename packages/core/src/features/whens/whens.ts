// A <when>'s slot is 1 while its test was last found true.

import type { When } from "@tagcade/model";
import { IN_STATE, type Run, type Site } from "../../commands/verb.js";
import type { Value } from "../../definition/compile-expression.js";
import { objectsWhere, perRole } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";

interface CompiledWhen {
  readonly test: Value;
  readonly run: Run;
}

type Watching = { readonly whens?: readonly When[] };

const hasWhens = ({ whens = [] }: Watching): boolean => whens.length > 0;

/** They have no names, so they are stored under their numbers. */
const fieldsOf = ({ whens = [] }: Watching): string[] => whens.map((_, index) => `${index + 1}`);

/** `<when>`, of objects and of states. */
export const whens: Feature = {
  name: "whens",
  isUsedBy: ({ roles, states }) => roles.some(hasWhens) || states.some(hasWhens),

  start({ definition, names, state, bodies, resets, values, compiler, stack }) {
    const roleFields = definition.roles.map(fieldsOf);
    const ofObjects = state.addTable("whens", definition.objects, ({ role }) => roleFields[role]);
    const ofStates = state.addTable("stateWhens", definition.states, fieldsOf);
    const watching = objectsWhere(definition, (_, object) => ofObjects[object] >= 0);
    let byRole: CompiledWhen[][] = [];
    let byState: CompiledWhen[][] = [];
    let hasStateChanged = false;

    const compileWhens = ({ whens = [] }: Watching, site: Site): CompiledWhen[] =>
      whens.map(({ test, commands, source }) => ({
        test: values.compile(test, site.sample, source),
        run: compiler.compile(site, commands),
      }));

    /** A test that is not finite changes nothing. */
    function attempt({ test, run }: CompiledWhen, at: number, self: number): void {
      const { slots } = state;
      const result = test(self);
      if (result === 0) slots[at] = 0;
      else if (slots[at] === 0 && !Number.isNaN(result)) {
        slots[at] = 1;
        run(self);
        // Its commands may have started it afresh.
        if (slots[at] !== 0 && test(self) === 0) slots[at] = 0;
      }
    }

    function runWhens(): boolean {
      hasStateChanged = false;
      for (const object of watching) {
        const own = byRole[names.roleOf[object]];
        for (let index = 0; index < own.length && bodies.isActive(object); index++) {
          attempt(own[index], ofObjects[object] + index, object);
          if (hasStateChanged) return true;
        }
      }
      const { top } = stack;
      const own = byState[top];
      for (let index = 0; index < own.length && !hasStateChanged; index++)
        attempt(own[index], ofStates[top] + index, -1);
      return hasStateChanged;
    }

    function restart(at: number, { length }: readonly unknown[]): void {
      if (length > 0) state.slots.fill(0, at, at + length);
    }

    resets.onRestore.push((object) => restart(ofObjects[object], roleFields[names.roleOf[object]]));
    resets.onGameReset.push(() => byState.forEach((own, index) => void restart(ofStates[index], own)));
    stack.onEnter.push((index) => restart(ofStates[index], byState[index]));
    stack.onChange.push(() => {
      hasStateChanged = true;
    });
    return {
      stages: { runWhens },
      compile() {
        byRole = perRole(definition, (role, sample) => compileWhens(role, { place: "timer", sample }));
        byState = definition.states.map((each) => compileWhens(each, IN_STATE));
      },
    };
  },
};
