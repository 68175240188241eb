// Opens a list of commands out into all that it may do.

import { commandNamed, type GameDefinition, type Source } from "@tagcade/core";
import type { ObjectIndex } from "./object-index.js";
import { type Command, listOf, type Operands, type Reference, type Selection, type Written } from "./parts.js";
import { type Test, testsIn, testsOfIf } from "./tests.js";

/** A command that holds no others. A `<go>` is given as a `push`, and a `<tween>` as a `set` of each value. */
export interface Effect extends Omit<Operands, "variable">, Context {
  readonly type: string;
  readonly variable?: Reference | undefined;
}

interface Context {
  readonly selves: readonly number[];
  /** What must hold for it to run. */
  readonly tests: readonly Test[];
  /** The places of the `<if>`s and routines around it. */
  readonly within: readonly Source[];
}

/** How often one routine or action is opened out for one list. They may call themselves. */
const OPENINGS = 2;
/** Of commands, calls and triggers inside one another. */
const DEPTH = 200;

export function effectsOf(
  { roles, objects, routines }: GameDefinition,
  objectIndex: ObjectIndex,
  list: readonly Command[],
  start: Context,
): Effect[] {
  const opened = new Map<readonly Command[], number>();

  function selected(selection: Selection | undefined, { selves }: Context): readonly number[] {
    if (selection?.by === "class") return objectIndex.matching({ class: selection.name });
    return selection?.by === "name" && selection.name !== "self" ? objectIndex.named(selection.name) : selves;
  }

  function enter(commands: readonly Command[], context: Context, depth: number): Effect[] {
    const times = opened.get(commands) ?? 0;
    opened.set(commands, times + 1);
    return times < OPENINGS || commands.every(isPlain) ? open(commands, context, depth) : [];
  }

  function open(commands: readonly Command[] | undefined, outer: Context, depth: number): Effect[] {
    if (depth > DEPTH) return [];
    let context = outer;
    return listOf(commands).flatMap(({ type, value, source }): Effect[] => {
      // The value of a plug-in's verb may be anything.
      const operands: Operands = commandNamed(type) ? Object(value) : {};
      const { selves, tests, within } = context;
      const given = (more: readonly Test[]): Context => ({ ...context, tests: [...tests, ...more] });
      const effect: Effect = { ...operands, ...context, type, variable: referenceTo(operands.variable) };
      switch (type) {
        case "if": {
          const [passed, failed] = testsOfIf(operands, selves);
          return [
            ...open(operands.commands, { ...given(passed), within: [...within, source] }, depth + 1),
            ...open(operands.otherwise, given(failed), depth + 1),
          ];
        }
        case "trigger": {
          const named = objectIndex.named(operands.object ?? "");
          return objectIndex.rolesOf(named).flatMap((role) => {
            const action = roles[role].actions.find(({ name }) => name === operands.action);
            const actors = named.filter((object) => objects[object].role === role);
            return enter(action?.commands ?? [], { ...context, selves: actors }, depth + 1);
          });
        }
        case "call": {
          const routine = routines?.find(({ name }) => name === operands.routine);
          if (!routine) return [effect];
          const inner = { tests, selves: selected(operands.of, context), within: [...within, routine.source] };
          return [effect, ...enter(routine.commands, inner, depth + 1)];
        }
        case "wait":
          context = given(testsIn(operands.until, selves));
          return [effect];
        case "go":
          return [{ ...effect, type: "push" }];
        case "restart":
          return operands.state === undefined ? [effect] : [effect, { ...effect, type: "push" }];
        case "tween":
          return listOf(operands.values).map((each) => ({
            ...context,
            type: "set",
            variable: referenceTo(each?.variable),
            amount: each?.value,
          }));
        case "die":
          return [
            operands.object ? { ...effect, selves: selected({ by: "name", name: operands.object }, context) } : effect,
          ];
        default:
          return [effect, ...open(operands.commands, context, depth + 1)];
      }
    });
  }

  return open(list, start, 0);
}

const isPlain = ({ type, value }: Command): boolean =>
  type !== "call" && type !== "trigger" && Object(value).commands === undefined;

/** Nothing for a local, an item of a list, or a value of an object that is known only as the game plays. */
function referenceTo(target: Written | undefined): Reference | undefined {
  if (target?.op === "global" || target?.op === "object") return target;
  if (target?.op !== "part" || target.of.by !== "name") return undefined;
  return { op: "object", owner: target.of.name, name: target.name };
}
