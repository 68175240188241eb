import type { Site } from "../../commands/verb.js";
import { framesIn } from "../../definition/uses.js";
import type { Parts } from "../../frame/feature.js";
import { framesOf } from "../../logic/frames.js";
import { ENDED, fieldsOfPlan, LEFT, LOOPS, type Plan, type Step, WAIT } from "./plan.js";

/** Plays one frame of a sequence whose record is `at` among the slots. */
export type Resume = (self: number, at: number) => void;

/** Gives the index of the next step, or `STOP`. */
type Act = (self: number, at: number) => number;
const STOP = -1;

/** Thrown past the commands that are left of a sequence which has been started afresh. */
const AFRESH = Symbol("afresh");

/** What a running sequence needs to know of its owner. */
export interface Running {
  /** Whether the sequence has brought about its own fresh start. */
  isAfresh(): boolean;
  /** Whether the owner is still active, or on top. */
  isActive(self: number): boolean;
}

export function compileSequence(parts: Parts, plan: Plan, place: Site, running: Running): Resume {
  const { state } = parts;
  const frames = framesOf(parts);
  const { locals, waits } = plan;
  const site: Site = {
    ...place,
    wrap: (run) => (self) => {
      run(self);
      if (running.isAfresh()) throw AFRESH;
    },
  };
  const [acts, size] = frames.measure(() => {
    for (const slot of locals) frames.claim(slot);
    return plan.steps.map((step, index) => compileStep(parts, step, index + 1, site, running));
  });
  const { length } = fieldsOfPlan(plan);
  const localsAt = length - locals.length;

  function play(self: number, at: number, from: number): void {
    const { slots } = state;
    for (let index = 0; index < locals.length; index++)
      frames.slots[frames.base + locals[index]] = slots[at + localsAt + index];
    let next = from;
    while (next !== STOP && next < acts.length) next = acts[next](self, at);
    if (next === STOP) {
      for (let index = 0; index < locals.length; index++)
        slots[at + localsAt + index] = frames.slots[frames.base + locals[index]] + 0;
    } else {
      slots.fill(0, at, at + length);
      slots[at + WAIT] = ENDED;
    }
  }

  return (self, at) => {
    const { slots } = state;
    const wait = slots[at + WAIT];
    if (wait === ENDED) return;
    const isTimed = slots[at + LEFT] > 0;
    if (isTimed && --slots[at + LEFT] > 0) return;
    const outer = frames.enter(size);
    const { base } = frames;
    try {
      // A wait for a test is simply met again.
      play(self, at, wait === 0 ? 0 : waits[wait - 1] + (isTimed ? 1 : 0));
    } catch (thrown) {
      if (thrown !== AFRESH) throw thrown;
      frames.base = base;
    }
    frames.leave(outer);
  };
}

function compileStep(parts: Parts, step: Step, next: number, site: Site, running: Running): Act {
  const { definition, state, compiler } = parts;
  const frames = framesOf(parts);
  if (step.kind === "jump") return () => step.to;
  if (step.kind === "run") {
    const run = compiler.compileInFrame(site, step.commands);
    return (self) => {
      run(self);
      return next;
    };
  }
  const { compile, source } = compiler.contextOf(site, step.command);

  if (step.kind === "wait") {
    const { seconds, until } = step.command.value;
    const value = compile(until ?? seconds ?? 0);
    return (self, at) => {
      frames.spend(1, source);
      if (until === undefined) {
        const left = framesIn(definition, value(self));
        if (Number.isNaN(left)) return next;
        state.slots[at + LEFT] = left;
      } else if (running.isActive(self) && value(self)) return next;
      state.slots[at + WAIT] = step.number;
      return STOP;
    };
  }

  if (step.kind === "branch") {
    const { value, atleast = Number.NEGATIVE_INFINITY, atmost = Number.POSITIVE_INFINITY } = step.command.value;
    const [tested, least, most] = [value, atleast, atmost].map((each) => compile(each));
    return (self) => {
      frames.spend(1, source);
      const number = tested(self);
      const low = least(self);
      const high = most(self);
      if (number >= low && number <= high) return next;
      return Number.isNaN(Math.max(number, low, high)) ? step.end : step.otherwise;
    };
  }

  const { times, while: test, slot } = step.command.value;
  const rounds = LOOPS + 2 * step.depth;
  if (step.kind === "loop") {
    const count = compile(times ?? 0);
    return (self, at) => {
      state.slots[at + rounds] = 0;
      state.slots[at + rounds + 1] = count(self) || 0;
      return next;
    };
  }
  const goesOn = compile(test ?? 1);
  return (self, at) => {
    frames.spend(1, source);
    const round = state.slots[at + rounds]++;
    if (times !== undefined && round + 1 > state.slots[at + rounds + 1]) return step.end;
    frames.slots[frames.base + slot] = round;
    return goesOn(self) ? next : step.end;
  };
}
