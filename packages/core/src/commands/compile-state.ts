import { type Condition, KEYS, type StateDefinition } from "@tagcade/model";
import { isInPlay } from "../objects/body.js";
import type { Simulation } from "../simulation.js";
import { accessOf } from "./access.js";
import { compileCommands } from "./compile-commands.js";
import { compileTimer } from "./compile-role.js";
import { compileValue } from "./compile-value.js";
import type { CompiledBinding, CompiledState } from "./program.js";
import type { Site } from "./verb.js";

/** Compiles a state. The roles must be compiled already, since it triggers their actions. */
export function compileState(sim: Simulation, { camera, inputs, conditions, timers }: StateDefinition): CompiledState {
  const site: Site = { sim, sample: -1, place: "state" };
  const bindings = KEYS.map((): CompiledBinding | undefined => undefined);
  for (const { key, commands } of inputs) {
    bindings[KEYS.indexOf(key)] = {
      run: compileCommands(site, commands),
      takeUp: compileCommands({ ...site, takingUp: true }, commands, ["trigger"]),
    };
  }
  return {
    keys: Object.freeze(inputs.map(({ key }) => key)),
    camera: camera === undefined ? -1 : sim.catalogue.span(camera).start,
    bindings,
    conditions: conditions.map((condition) => ({
      holds: compileTest(sim, condition),
      run: compileCommands(site, condition.commands),
      source: condition.source,
    })),
    timers: timers.map((timer) => compileTimer(site, timer)),
  };
}

function compileTest(sim: Simulation, condition: Condition): () => boolean {
  const { test, variable = "", source } = condition;
  const threshold = compileValue(sim, condition.threshold, -1, source);
  if (test === "remaining") {
    const atMostInPlay = compileCount(sim, select(sim, condition));
    return () => atMostInPlay(threshold(-1));
  }
  const sign = test === "atleast" ? 1 : -1;
  if (condition.class === undefined && condition.object === undefined) {
    const value = compileValue(sim, { op: "global", name: variable }, -1, source);
    return () => sign * value(-1) >= sign * threshold(-1);
  }
  const tested = select(sim, condition).flatMap((object) => {
    const access = accessOf(sim, object, variable);
    return access ? [{ object, access }] : [];
  });
  return () => {
    const limit = sign * threshold(-1);
    for (const { object, access } of tested) if (sign * access.read(object) >= limit) return true;
    return false;
  };
}

function select({ catalogue, count }: Simulation, { class: className, object: name }: Condition): readonly number[] {
  const { start, end } = name === undefined ? { start: 0, end: count } : catalogue.span(name);
  if (className === undefined) return Array.from({ length: end - start }, (_, index) => start + index);
  const members = catalogue.ofClass(catalogue.classNamed(className));
  return name === undefined ? members : members.filter((object) => object >= start && object < end);
}

/** Counts no further than it must, and starts where it last found one in play, so the dead cost nothing. */
function compileCount(sim: Simulation, objects: readonly number[]): (most: number) => boolean {
  let first = 0;
  return (most) => {
    let found = 0;
    for (let tried = 0, at = first; tried < objects.length && found <= most; tried++) {
      if (isInPlay(sim, objects[at]) && found++ === 0) first = at;
      at = at + 1 === objects.length ? 0 : at + 1;
    }
    return found <= most;
  };
}
