import type { GameDefinition, Selection, Source, Span } from "@tagcade/model";
import type { Value } from "../definition/compile-expression.js";
import type { Parts } from "../frame/feature.js";
import type { Access } from "../values/properties.js";
import type { Scope, Select } from "../values/values.js";
import { framesOf } from "./frames.js";

/** What a selection gives where it has no meaning, which has been reported: an index out of range, or no `self`. */
export const FAILED: readonly Span[] = [];

/** The runs of objects that a selection always stands for, if it does. No placeholder is among them. */
export function fixedSpansOf({ definition, names }: Parts, selection: Selection): readonly Span[] | undefined {
  if (selection.by === "class") return runsOf(definition, names.ofClass(names.classNamed(selection.name)));
  if (selection.by !== "name" || selection.name === "self" || names.meansOther(selection.name)) return undefined;
  const spans = [names.span(selection.name)];
  return definition.maps ? runsOf(definition, membersOf(spans)) : spans;
}

function runsOf({ objects }: GameDefinition, members: Iterable<number>): Span[] {
  const spans: { start: number; end: number }[] = [];
  for (const object of members) {
    if (objects[object].isPlaceholder) continue;
    const last = spans.at(-1);
    if (last?.end === object) last.end++;
    else spans.push({ start: object, end: object + 1 });
  }
  return spans;
}

export const membersOf = (spans: readonly Span[]): Int32Array =>
  Int32Array.from(spans.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)));

/** A place among so many, with any fraction dropped. One that is out of range is reported, and is -1. */
export function compileIndex({ events }: Parts, index: Value, count: number, name: string, source: Source): Value {
  return (self) => {
    const place = Math.trunc(index(self));
    if (place >= 0 && place < count) return place | 0;
    if (!Number.isFinite(place)) events.warnNotFinite(source);
    else if (!events.hasWarned(source)) {
      const range = `"${name}" has ${count}, counted from 0`;
      events.warn(
        "not-finite",
        `in frame ${events.frame} there was no ${name}[${place}], so this ${events.outcome}: ${range}`,
        source,
      );
    }
    return -1;
  };
}

/** `self`, which a routine that a state calls does not have. That is reported. */
export function compileSelf({ events }: Parts, source: Source): Value {
  const message = "a state called this routine, so it has no self and this was skipped; give the <call> an object";
  return (self) => {
    if (self < 0) events.warn("missing-variable", message, source);
    return self;
  };
}

const nameOf = (selection: Selection): string => (selection.by === "index" ? nameOf(selection.of) : selection.name);

/** The first object of a selection, in play or not, or -1. */
export function compileFirst(parts: Parts, selection: Selection, scope: Scope): Value {
  if (selection.by === "slot") {
    const frames = framesOf(parts);
    const slot = frames.claim(selection.slot);
    const { count } = parts.bodies;
    return () => {
      const object = frames.slots[frames.base + slot] | 0;
      // Only a damaged definition takes a local for an object.
      return object >= 0 && object < count ? object : -1;
    };
  }
  if (selection.by === "index") {
    const spans = fixedSpansOf(parts, selection.of);
    const members = spans && membersOf(spans);
    const only = spans ? undefined : compileFirst(parts, selection.of, scope);
    const index = compileIndex(
      parts,
      scope.read(selection.index),
      members?.length ?? 1,
      nameOf(selection),
      scope.source,
    );
    return (self) => {
      const place = index(self);
      return place < 0 ? -1 : members ? members[place] : (only?.(self) ?? -1);
    };
  }
  const spans = fixedSpansOf(parts, selection);
  if (spans) {
    const first = spans[0]?.start ?? -1;
    return () => first;
  }
  const { cause } = parts.values;
  return selection.name === "self" ? compileSelf(parts, scope.source) : () => cause.other;
}

/** For each game, the selection of each one object, made when it is first needed. */
const ALONE = new WeakMap<object, (readonly Span[] | undefined)[]>();

/** All the objects of a selection, in play or not, or `FAILED`. */
export function compileSelection(parts: Parts, selection: Selection, scope: Scope): Select {
  const spans = fixedSpansOf(parts, selection);
  if (spans) return () => spans;
  const first = compileFirst(parts, selection, scope);
  const alone = ALONE.get(parts) ?? Array.from({ length: parts.bodies.count }, () => undefined);
  ALONE.set(parts, alone);
  return (self) => {
    const object = first(self);
    if (object < 0) return FAILED;
    alone[object] ??= [{ start: object, end: object + 1 }];
    return alone[object];
  };
}

/** The named value of objects that are known only as the game plays. One that lacks it is reported. */
export function compilePart(
  { values, events, names }: Parts,
  name: string,
  source: Source,
): (object: number) => Access | undefined {
  const accessOf = values.accessOfAny(name);
  return (object) => {
    const access = accessOf(object);
    if (!access && !events.hasWarned(source))
      events.warn(
        "missing-variable",
        `"${names.nameOf(object)}" has no variable "${name}", so this ${events.outcome}`,
        source,
      );
    return access;
  };
}
