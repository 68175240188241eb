import type { Condition } from "@tagcade/model";
import type { Bodies } from "../bodies/bodies.js";
import type { Compiler } from "../commands/compiler.js";
import { IN_STATE } from "../commands/verb.js";
import type { Objects } from "../objects/objects.js";
import type { Values } from "../values/values.js";
import type { Stack } from "./stack.js";

/** Compiles every state's conditions. Gives what runs the first true one of the top state. */
export function compileConditions(objects: Objects, values: Values, compiler: Compiler, stack: Stack): () => void {
  const { definition, events } = objects;
  const states = definition.states.map(({ conditions }) =>
    conditions.map((condition) => ({
      isTrue: compileTest(objects, values, condition),
      run: compiler.compile(IN_STATE, condition.commands),
      source: condition.source,
    })),
  );
  return () => {
    for (const { isTrue, run, source } of states[stack.top]) {
      if (!isTrue()) continue;
      if (events.isWatched) events.emit({ type: "condition", frame: events.frame, source });
      run(-1);
      return;
    }
  };
}

function compileTest(objects: Objects, values: Values, condition: Condition): () => boolean {
  const { test, variable = "", source } = condition;
  const threshold = values.compile(condition.threshold, -1, source);
  if (test === "remaining") {
    const atMostInPlay = compileCount(objects.bodies, selectedBy(objects, condition));
    return () => atMostInPlay(threshold(-1));
  }
  const sign = test === "atleast" ? 1 : -1;
  if (condition.class === undefined && condition.object === undefined) {
    const { read } = values.accessOfGlobal(variable);
    return () => sign * read(-1) >= sign * threshold(-1);
  }
  const tested = selectedBy(objects, condition).flatMap((object) => {
    const access = values.accessOf(object, variable);
    return access ? [{ object, access }] : [];
  });
  return () => {
    const limit = sign * threshold(-1);
    for (const { object, access } of tested) if (sign * access.read(object) >= limit) return true;
    return false;
  };
}

function selectedBy({ names, bodies }: Objects, { class: className, object: name }: Condition): readonly number[] {
  const { start, end } = name === undefined ? { start: 0, end: bodies.count } : names.span(name);
  if (className === undefined) return Array.from({ length: end - start }, (_, index) => start + index);
  const members = names.ofClass(names.classNamed(className));
  return name === undefined ? members : members.filter((object) => object >= start && object < end);
}

/** Counts no further than it must, and starts where it last found one in play, so the dead cost nothing. */
function compileCount(bodies: Bodies, objects: readonly number[]): (most: number) => boolean {
  let first = 0;
  return (most) => {
    let found = 0;
    for (let tried = 0, at = first; tried < objects.length && found <= most; tried++) {
      if (bodies.isInPlay(objects[at]) && found++ === 0) first = at;
      at = at + 1 === objects.length ? 0 : at + 1;
    }
    return found <= most;
  };
}
