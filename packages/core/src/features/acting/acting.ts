import { type Command, type Expression, referencesOf, type Span } from "@tagcade/model";
import type { Run, VerbContext } from "../../commands/verb.js";
import type { Value } from "../../definition/compile-expression.js";
import { actionsIn, gameHas } from "../../definition/uses.js";
import { hasWord } from "../../definition/words.js";
import type { Feature, Parts } from "../../frame/feature.js";
import { compileSelf } from "../../logic/selections.js";

/** What an object does itself, unless the command has an `object` to do it. */
const DONE_BY_OBJECT = ["die", "stop", "reverse", "steer", "move"];
const NEEDS_SELF = [...DONE_BY_OBJECT, "hop", "jump", "fire", "release"];

const actorOf = ({ type, value }: Command): string | undefined =>
  DONE_BY_OBJECT.includes(type) ? Object(value).object : undefined;

const isHeld = ({ type, value }: Command): boolean =>
  ["move", "accelerate", "thrust", "turn"].includes(type) || (type === "tell" && value.message === "turn");

/** Each selected object does the command, as its own timer would. Its values and names are worked out first, for the caller. */
function compileForOthers(name: string, context: VerbContext, plain: (context: VerbContext) => Run): Run {
  const { held: _, ...unheld } = context;
  const select = context.select(name);
  const first: Run[] = [];
  function once<T>(read: (self: number) => T, start: T): () => T {
    let result = start;
    first.push((self) => {
      result = read(self);
    });
    return () => result;
  }
  const run = plain({
    ...unheld,
    place: "timer",
    compile: (expression): Value => once(context.compile(expression), 0),
    select: (other) => once<readonly Span[]>(context.select(other ?? name), []),
  });
  return (self) => {
    for (const workOut of first) workOut(self);
    for (const { start, end } of select(self)) for (let object = start; object < end; object++) run(object);
  };
}

/** What is held is worked out long after its list has ended, so it has a frame of its own, and makes its locals anew. */
function compileHeld(
  { definition, names, values, compiler }: Parts,
  command: Command,
  expression: Expression,
  { sample, source }: VerbContext,
): Value {
  if (!referencesOf(expression).some(({ op }) => op === "local")) return values.compile(expression, sample, source);
  const actions = actionsIn(definition.roles[names.roleOf[sample]]);
  const list = actions.find(({ commands }) => commands.includes(command))?.commands ?? [];
  const lets = list.slice(0, list.indexOf(command)).filter(({ type }) => type === "let");
  return values.enclose(() => {
    const makeLocals = compiler.compileInFrame({ place: "action", sample }, lets);
    const value = values.compileInFrame(expression, sample, source);
    return (self) => {
      makeLocals(self);
      return value(self);
    };
  });
}

/** Commands that another object does than `self`, or that run where there may be no `self`, or no frame of slots. */
export const acting: Feature = {
  name: "acting",
  isUsedBy: (definition, words) =>
    definition.routines !== undefined ||
    hasWord(words, "local", "count", "sum", "least", "most") ||
    gameHas(definition, (command) => actorOf(command) !== undefined),

  start(parts) {
    const { compiler } = parts;
    compiler.around = (command, context, plain) => {
      const { source, place } = context;
      const actor = actorOf(command);
      if (actor !== undefined) return compileForOthers(actor, context, plain);
      if (place === "action" && isHeld(command))
        return plain({ ...context, compile: (expression) => compileHeld(parts, command, expression, context) });
      const run = plain(context);
      if (place !== "routine" || !NEEDS_SELF.includes(command.type)) return run;
      const checked = compileSelf(parts, source);
      return (self) => {
        if (checked(self) >= 0) run(self);
      };
    };
    return {};
  },
};
