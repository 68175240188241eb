import { type Expression, referencesOf } from "@tagcade/model";
import { BUSY, RULED } from "../collisions/calm.js";
import { compileRole } from "../commands/compile-role.js";
import { compileState } from "../commands/compile-state.js";
import { compileValue } from "../commands/compile-value.js";
import type { CompiledNumber } from "../commands/program.js";
import { usesVerb } from "../commands/uses-verb.js";
import { placeOn } from "../objects/body.js";
import { drawStart } from "../objects/starts.js";
import type { Simulation } from "../simulation.js";

/** Fills in a simulation's program. After this, no frame looks a name up. */
export function compileGame(sim: Simulation): void {
  const { program, layout } = sim;
  const { objects, roles, states } = sim.definition;
  const rides = roles.map((role) => usesVerb(role, "carry"));
  objects.forEach(({ role, animation, block }, object) => {
    program.roles[role] ??= compileRole(sim, roles[role], object);
    const { stickyEdges, edgeRules, touchRules, actions, timers } = program.roles[role];
    for (const { sides, onlyWraps } of edgeRules)
      program.edgeNeeds[object] |= sides * (onlyWraps && block === undefined ? RULED : RULED | BUSY);
    const pushed = actions.some(({ turns, pushes }) => turns.length + pushes.length > 0);
    if (animation && layout.look[object] >= 0) program.animated.push(object);
    if (timers.length > 0) program.timed.push(object);
    if (pushed || layout.force[object] >= 0) program.forced.push(object);
    if (rides[role]) program.riders.push(object);
    if (layout.leap[object] >= 0) program.leapers.push(object);
    if (stickyEdges !== 0) program.confined.push(object);
    const sticks = touchRules.some(({ stick }) => stick);
    program.hasSolids ||= sticks;
    if (sticks && actions.length > 0) program.walkers.push(object);
    if (sticks && layout.look[object] >= 0) program.fitted.push(object);
    if (layout.steer[object] >= 0) program.steered.push(object);
  });
  for (const state of states) program.states.push(compileState(sim, state));
  compileNumbers(sim);
}

function compileNumbers(sim: Simulation): void {
  const numbers = new Map<number, CompiledNumber>();
  sim.definition.objects.forEach(({ sprites, source }, object) => {
    if (sim.layout.number[object] < 0) return;
    const values = sprites.map((sprite) =>
      sprite.kind === "number" ? compileValue(sim, sprite.number, object, source) : undefined,
    );
    numbers.set(object, { object, values, followers: [] });
  });
  const follow = (object: number, axis: number, half: Expression): void => {
    const placeAgain = (): void => placeOn(sim, object, axis, drawStart(sim, half, object, true));
    for (const reference of referencesOf(half)) {
      if (reference.op !== "object" || (reference.name !== "width" && reference.name !== "height")) continue;
      const owner = sim.catalogue.owner(reference.owner, object);
      numbers.get(owner)?.followers.push(placeAgain);
    }
  };
  sim.definition.objects.forEach(({ placement }, object) => {
    if (placement?.x !== undefined) follow(object, 0, placement.x);
    if (placement?.y !== undefined) follow(object, 1, placement.y);
  });
  for (const number of numbers.values()) sim.program.numbers.push(number);
}
