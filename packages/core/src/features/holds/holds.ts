import type { Command, Span } from "@tagcade/model";
import { ANY_RESUMING, RESUMING } from "../../bodies/fields.js";
import type { Compiler } from "../../commands/compiler.js";
import { type Held, IN_STATE, type Site } from "../../commands/verb.js";
import { actionsIn, hasVerb, objectsWhere } from "../../definition/uses.js";
import type { Feature } from "../../frame/feature.js";
import { type Bindings, compileBindings } from "../../states/keys.js";
import { handOverHolds } from "./hand-over.js";
import { heldVerbs } from "./held-verbs.js";
import { type CompiledAction, HoldList } from "./hold-list.js";
import { releaseKey } from "./release.js";

/** Actions, and those of their commands that last for as long as a key is down. */
export const holds: Feature<"trigger" | "move" | "accelerate" | "thrust" | "turn"> = {
  name: "holds",
  verbs: ["trigger", "move", "accelerate", "thrust", "turn"],
  isUsedBy: ({ roles }) => roles.some((role) => actionsIn(role).length > 0),

  start(parts) {
    const { definition, names, bodies, headings, forces, resets, values, compiler, stack, keys } = parts;
    /** By role. */
    const actions: CompiledAction[][] = [];
    const actionsOf = (object: number): CompiledAction[] =>
      (actions[names.roleOf[object]] ??= actionsIn(definition.roles[names.roleOf[object]]).map(({ commands }) =>
        compileAction(compiler, commands, object),
      ));
    const held = new HoldList(parts, actionsOf);
    const everything: Span = { start: 0, end: bodies.count };
    /** Those that `stick` can hand back to the keys. */
    let walkers: number[] = [];
    /** By state and key: only the held commands of what the key triggers. */
    let takeUps: Bindings[] = [];
    let takingUp = everything;

    function startAction(object: number, index: number, isTakingUp = false): void {
      const action = actionsOf(object)[index];
      // An input still runs where an earlier one of the same press has hidden its object, but then nothing is held.
      if (action.isHoldable && bodies.isActive(object)) held.begin(keys.running, object, index);
      (isTakingUp ? action.takeUp : action.run)(object);
    }

    /** Lets each key that is down take up its held commands in the top state, for some objects. */
    function takeUp(span: Span): void {
      const { running } = keys;
      takingUp = span;
      for (const key of keys.down) {
        keys.running = key;
        keys.runOwnInputs?.(key, span);
        for (const run of takeUps[stack.top](key)) run(-1);
      }
      keys.running = running;
    }

    /** Where `stick` took over a velocity that keys set, the keys get it back. */
    function resumeHeldMoves(): void {
      for (const object of walkers) {
        const flags = bodies.flagsOf(object);
        if (!(flags & ANY_RESUMING) || !bodies.isActive(object)) continue;
        bodies.changeFlags(object, 0, ANY_RESUMING);
        for (let axis = 0; axis < 2; axis++) if (flags & (RESUMING << axis)) held.applyMoves(object, axis);
      }
    }

    function compile(): void {
      const sticks = definition.roles.map(({ rules }) =>
        rules.some(({ edges, commands }) => !edges && hasVerb(commands, "stick")),
      );
      const pushed = objectsWhere(definition, (_, object) =>
        actionsOf(object).some(({ turns, pushes }) => turns.length + pushes.length > 0),
      );
      walkers = objectsWhere(definition, ({ role }) => sticks[role] && actions[role].length > 0);
      takeUps = definition.states.map((state) =>
        compileBindings(state, values, (commands) =>
          compiler.compile({ ...IN_STATE, isTakingUp: true }, commands, "trigger"),
        ),
      );
      if (pushed.length === 0) return;
      forces.pushWith(pushed, (object) => {
        held.runHeld(object, "turns");
        held.runHeld(object, "pushes");
      });
    }

    keys.startAction = startAction;
    keys.takeUp = takeUp;
    keys.onRelease = (key) => releaseKey(held, headings, key);
    resets.beforeReset.push((span) => held.drop(span));
    stack.onChange.push((before) => handOverHolds(bodies, held, before, stack.states.length, () => takeUp(everything)));
    return {
      compile,
      refresh: () => held.recount(),
      stages: { resumeHeldMoves },
      refinements: {
        stop: (_, __, plain) => (self) => {
          held.drop({ start: self, end: self + 1 });
          plain(self);
        },

        reset({ object }, context, plain) {
          if (object === undefined) return plain;
          const select = context.select(object);
          return (self) => {
            plain(self);
            for (const span of select(self)) takeUp(span);
          };
        },
      },
      verbs: {
        ...heldVerbs(parts, held),

        trigger({ object: name, action: actionName }, { isTakingUp, select }) {
          const selected = select(name);
          const indexes = definition.roles.map((role) =>
            role.actions.findIndex((action) => action.name === actionName),
          );
          return (self) => {
            const within = isTakingUp ? takingUp : everything;
            for (const { start, end } of selected(self)) {
              for (let object = Math.max(start, within.start); object < Math.min(end, within.end); object++) {
                const index = indexes[names.roleOf[object]];
                if (index >= 0 && bodies.isActive(object)) startAction(object, index, isTakingUp);
              }
            }
          };
        },
      },
    };
  },
};

function compileAction(compiler: Compiler, commands: readonly Command[], sample: number): CompiledAction {
  const site: Site = { place: "action", sample };
  const held: Held = { moves: [[], []], ways: [], turns: [], pushes: [] };
  const run = compiler.compile({ ...site, held }, commands);
  const isHoldable = [...held.moves, held.turns, held.pushes].some(({ length }) => length > 0);
  // Only a move does anything at the moment when its hold begins.
  return {
    ...held,
    isHoldable,
    run,
    takeUp: compiler.compile({ ...site, isTakingUp: true }, commands, "move", "trigger"),
  };
}
