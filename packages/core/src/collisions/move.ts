import { opposite } from "../bodies/sides.js";
import { timeOf } from "../shapes/contact.js";
import type { Collisions } from "./collisions.js";
import { createFinishMove } from "./finish-move.js";
import { selects, touchRulesOf } from "./partners.js";
import { applies, runRule } from "./run-rule.js";
import { isClosing } from "./sweep.js";

/** Gives what takes each touch in turn, and then brings every object to the end of its last leg. */
export function createMove(collisions: Collisions): () => void {
  const { bodies, search, contact, touchCounts, budget, hooks } = collisions;
  const finishMove = createFinishMove(collisions);
  return () => {
    touchCounts.clear();
    search.begin();
    bodies.phase = "move";
    for (let touches = 1; search.next(); touches++) {
      if (touches > budget.limits.touches) throw budget.errorAt("touches", contact.a);
      bodies.now = timeOf(contact);
      if (contact.overlapping) hooks.onOverlap?.();
      const { a, b, side } = contact;
      const wasClosing = isClosing(bodies, contact);
      runTouchRules(collisions, a, b, side);
      runTouchRules(collisions, b, a, opposite(side));
      touchCounts.note(a, b, wasClosing && !isClosing(bodies, contact));
      hooks.afterTouch?.();
    }
    leaveRules(collisions);
    search.end();
    finishMove();
  };
}

/** Ends the running of rules, even in a frame that a limit stopped. */
export function leaveRules({ bodies, cause }: Collisions): void {
  if (bodies.phase === "edges") while (bodies.edgeQueue.take() >= 0);
  bodies.phase = "other";
  bodies.now = 0;
  cause.other = -1;
}

function runTouchRules(collisions: Collisions, self: number, other: number, side: number): void {
  const rules = touchRulesOf(collisions, self);
  const speed = rules.length > 0 ? collisions.bodies.speedOf(self) : 0;
  collisions.cause.other = other;
  collisions.cause.side = side;
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    if (selects(collisions, rule, other) && applies(collisions, rule, self, speed)) runRule(collisions, rule, self);
  }
}
