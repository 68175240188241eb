import { popState, pushState } from "../../frame/stack.js";
import { isActive } from "../../objects/body.js";
import { beginHold } from "../../objects/holds.js";
import { byRole } from "../access.js";
import type { Verbs } from "../verb.js";

/** Commands that act on the game as a whole. */
export const stateVerbs: Verbs<"trigger" | "push" | "pop" | "play"> = {
  trigger({ object: name, action: actionName }, { sim, takingUp }) {
    const { catalogue, definition, program } = sim;
    const runs = byRole(sim, catalogue.span(name), (sample) => {
      const role = catalogue.roleOf[sample];
      const index = definition.roles[role].actions.findIndex((action) => action.name === actionName);
      return index < 0 ? undefined : { index, action: program.roles[role].actions[index] };
    });
    return () => {
      for (const { start, end, found } of runs) {
        const { index, action } = found;
        const last = takingUp ? Math.min(end, sim.takingUp.end) : end;
        for (let object = takingUp ? Math.max(start, sim.takingUp.start) : start; object < last; object++) {
          if (!isActive(sim, object)) continue;
          if (action.holds) beginHold(sim, sim.key, object, index);
          (takingUp ? action.takeUp : action.run)(object);
        }
      }
    };
  },

  push({ state }, { sim }) {
    const index = sim.catalogue.state(state);
    return () => pushState(sim, index);
  },

  pop:
    (_, { sim }) =>
    () =>
      popState(sim),

  play({ sound: name }, { sim }) {
    const sound = sim.definition.sounds[sim.catalogue.sound(name)];
    return () => {
      if (!sim.sounds.includes(sound)) sim.sounds = [...sim.sounds, sound];
    };
  },
};
