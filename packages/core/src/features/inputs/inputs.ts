import { KEYS, type Span } from "@tagcade/model";
import { byRole } from "../../definition/names.js";
import { actionsIn, perRole } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";

/** An `<input>` in an object. Each is one more of its role's actions, so `holds` runs it and holds it. */
export const inputs: Feature = {
  name: "inputs",
  isUsedBy: ({ roles }) => roles.some(({ inputs }) => inputs?.length),

  start({ definition, names, bodies, values, keys }) {
    const everything: Span = { start: 0, end: bodies.count };
    /** By role, and then by key: which of its actions the key triggers. */
    const triggered = definition.roles.map(({ actions, inputs }) => {
      const byKey = inputs && new Map<number, number[]>();
      inputs?.forEach((input, index) => {
        for (const key of new Set(input.keys.map((name) => KEYS.indexOf(name))))
          byKey?.set(key, [...(byKey.get(key) ?? []), actions.length + index]);
      });
      return byKey;
    });
    const listeners = byRole(names, everything, (sample) => triggered[names.roleOf[sample]]);

    /** By role, and then by action: its `if`. */
    let guards: (((self: number) => boolean) | undefined)[][] = [];

    /** Whatever decides whether an input runs belongs here, since no command of this press has run yet. */
    function settle(key: number, within: Span): [object: number, action: number][] {
      const due: [number, number][] = [];
      for (const { start, end, found } of listeners) {
        const actions = found.get(key);
        if (!actions) continue;
        for (let object = Math.max(start, within.start); object < Math.min(end, within.end); object++)
          if (bodies.isActive(object))
            for (const action of actions)
              if (guards[names.roleOf[object]][action]?.(object) ?? true) due.push([object, action]);
      }
      return due;
    }

    keys.runOwnInputs = (key, takingUp) => {
      for (const [object, action] of settle(key, takingUp ?? everything))
        keys.startAction?.(object, action, takingUp !== undefined);
    };
    return {
      compile() {
        guards = perRole(definition, (role, sample) =>
          actionsIn(role).map((action) => ("keys" in action ? values.compileGuard(action, sample) : undefined)),
        );
      },
    };
  },
};
