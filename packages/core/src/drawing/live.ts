import type { GameDefinition, Live, ObjectDefinition } from "@tagcade/model";
import type { Value } from "../definition/compile-expression.js";
import type { Values } from "../values/values.js";

/** Compiles a value that only drawing reads, for objects with the role of `sample`. Absent or not finite, it is `usual`. */
export function compileLive(values: Values, live: Live | undefined, sample: number, usual: number): Value {
  if (!live) return () => usual;
  const value = values.compile(live.value, sample, live.source);
  if (typeof live.value === "number") return value;
  return (self) => {
    const result = values.tryLive(value, self, live.source);
    return Number.isNaN(result) ? usual : result;
  };
}

/** For each object, what `compile` makes of a part of it. Those of one role that share the part share that too. */
export function compileParts<Part, Compiled>(
  { objects }: GameDefinition,
  partOf: (own: ObjectDefinition) => Part,
  compile: (part: Part, sample: number) => Compiled,
): Compiled[] {
  const byRole: Map<Part, Compiled>[] = [];
  return objects.map((own, object) => {
    const part = partOf(own);
    byRole[own.role] ??= new Map();
    const known = byRole[own.role];
    if (!known.has(part)) known.set(part, compile(part, object));
    return known.get(part) as Compiled;
  });
}
