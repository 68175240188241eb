import type { Live } from "@tagcade/model";
import type { Value } from "../definition/compile-expression.js";
import type { Values } from "../values/values.js";

/** Compiles a value that only drawing reads, for objects with the role of `sample`. Absent or not finite, it is `usual`. */
export function compileLive(values: Values, live: Live | undefined, sample: number, usual: number): Value {
  if (!live) return () => usual;
  const value = values.compile(live.value, sample, live.source);
  return (self) => {
    const result = value(self);
    return Number.isNaN(result) ? usual : result;
  };
}
