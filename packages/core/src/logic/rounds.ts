// Commands that run those inside them some number of times. What each has yet to do is on the stack of frames, so a
// routine that calls itself can run them without the host's stack.

import type { LogicValues, Span } from "@tagcade/model";
import type { VerbContext } from "../commands/verb.js";
import type { Parts } from "../frame/feature.js";
import { framesOf } from "./frames.js";
import { stepsOf } from "./meter.js";
import { Ranking } from "./ranking.js";
import { compilePart, compileSelection, FAILED } from "./selections.js";

export interface Rounds {
  begin(self: number): void;
  /** Whether there is another round. Once there is none, the stack is as it was before `begin`. */
  next(self: number): boolean;
}

/** Lies under the objects that are yet to have their turn. */
const NO_MORE = -1;

/** The steps that it takes to bring in an object afresh, and to put one in order. */
const SPAWN_STEPS = 16;
const RANK_STEPS = 2;

/** One for each game will do, since no expression holds an `<each>`. */
const RANKINGS = new WeakMap<Parts, Ranking>();

export function eachRounds(parts: Parts, value: LogicValues["each"], context: VerbContext): Rounds {
  const { bodies } = parts;
  const frames = framesOf(parts);
  const slot = frames.claim(value.slot);
  const select = compileSelection(parts, value.of, context);
  const [where, by, limit] = [value.where, value.by, value.limit].map((each) =>
    each === undefined ? undefined : context.compile(each),
  );
  const steps = stepsOf([value.where, value.by]) + (by ? RANK_STEPS : 0);
  const ranking = RANKINGS.get(parts) ?? new Ranking(bodies.count);
  RANKINGS.set(parts, ranking);

  /** Puts those that pass on the stack or, to be put in order, in the ranking. False if a value is not finite. */
  function gather(self: number): boolean {
    ranking.length = 0;
    for (const { start, end } of select(self)) {
      for (let object = start; object < end; object++) {
        const isInPlay = bodies.isInPlay(object);
        frames.spend(isInPlay ? steps : 1, context.source);
        if (!isInPlay) continue;
        frames.slots[frames.base + slot] = object;
        const passes = where ? where(self) : 1;
        const key = by && passes ? by(self) : 0;
        if (Number.isNaN(passes) || Number.isNaN(key)) return false;
        if (passes && by) ranking.add(object, key);
        else if (passes) frames.push(object);
      }
    }
    return true;
  }

  return {
    begin(self) {
      const most = limit ? Math.floor(limit(self)) : bodies.count;
      frames.push(NO_MORE);
      const from = frames.top;
      if (!(most > 0) || !gather(self)) {
        frames.top = from;
        return;
      }
      while (ranking.length > 0 && frames.top - from < most) frames.push(ranking.take());
      if (frames.top - from > most) frames.top = from + most;
      const { slots } = frames;
      for (let low = from, high = frames.top - 1; low < high; low++, high--) {
        const object = slots[low];
        slots[low] = slots[high];
        slots[high] = object;
      }
    },
    next() {
      frames.spend(0, context.source);
      for (let object = frames.pop() | 0; object !== NO_MORE; object = frames.pop() | 0) {
        frames.slots[frames.base + slot] = object;
        if (bodies.isInPlay(object)) return true;
      }
      return false;
    },
  };
}

export function repeatRounds(parts: Parts, value: LogicValues["repeat"], context: VerbContext): Rounds {
  const frames = framesOf(parts);
  const slot = frames.claim(value.slot);
  const times = context.compile(value.times ?? Number.POSITIVE_INFINITY);
  const goesOn = context.compile(value.while ?? 1);
  const steps = stepsOf(value.while);
  return {
    begin(self) {
      frames.push(Math.floor(times(self)));
      frames.push(0);
    },
    next(self) {
      const round = frames.slots[frames.top - 1]++;
      frames.slots[frames.base + slot] = round;
      if (round < frames.slots[frames.top - 2] && goesOn(self)) {
        frames.spend(steps, context.source);
        return true;
      }
      frames.top -= 2;
      return false;
    },
  };
}

/** A spawn has one round, or none. */
export function spawnRounds(parts: Parts, value: LogicValues["spawn"], context: VerbContext): Rounds {
  const { definition, bodies, resets, events, keys, compiler } = parts;
  const { source } = context;
  const frames = framesOf(parts);
  const slot = frames.claim(value.slot);
  const select = compileSelection(parts, value.of, context);
  const amounts = new Float64Array(value.values.length);
  const given = value.values.map((each) => context.compile(each.value));
  const assigned = compiler.inOrder(
    value.values.map(({ name }, at) => ({ name, at, accessOf: compilePart(parts, name, source) })),
  );

  function findSpare(spans: readonly Span[], self: number): number {
    let spare = NO_MORE;
    for (const { start, end } of spans) {
      for (let object = start; object < end; object++) {
        if (bodies.isInPlay(object)) continue;
        spare = object;
        if (object === self) continue;
        frames.spend(SPAWN_STEPS + ((object - start) >> 3), source);
        return object;
      }
      frames.spend((end - start) >> 3, source);
    }
    if (spare === NO_MORE && spans !== FAILED && !events.hasWarned(source)) {
      const fix = "give the group a greater count, or let its members die sooner";
      events.warn("none-left", `in frame ${events.frame} there was none left to spawn: ${fix}`, source);
    }
    return spare;
  }

  function spawn(self: number): number {
    const object = findSpare(select(self), self);
    if (object === NO_MORE) return NO_MORE;
    for (let at = 0; at < given.length; at++) amounts[at] = given[at](self);
    for (const { at, accessOf } of assigned) {
      const access = accessOf(object);
      if (!access) return NO_MORE;
      if (!Number.isNaN(amounts[at]) && (access.accepts?.(object, amounts[at]) ?? true)) continue;
      events.warnNotFinite(source);
      return NO_MORE;
    }
    const span = { start: object, end: object + 1 };
    resets.resetObjects(span);
    resets.bringIntoPlay(object, definition.objects[object].collisions.enabled);
    for (const { at, accessOf } of assigned) accessOf(object)?.write?.(object, amounts[at]);
    bodies.notePlaced?.(object);
    keys.takeUp?.(span);
    return object;
  }

  return {
    begin(self) {
      const object = spawn(self);
      frames.push(NO_MORE);
      if (object !== NO_MORE) frames.push(object);
    },
    next() {
      const object = frames.pop();
      if (object !== NO_MORE) frames.slots[frames.base + slot] = object;
      return object !== NO_MORE;
    },
  };
}
