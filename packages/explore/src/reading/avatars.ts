import type { Outline } from "./outline.js";
import { readsPointer } from "./parts.js";

/** The objects that keys act on in a state, or that follow the pointer. */
export function avatarsIn({ sitesIn, cast }: Outline, state: number): number[] {
  const driven = sitesIn[state].flatMap(({ kind, deeds }) =>
    deeds.flatMap(({ type, variable, amount, selves }) => {
      if (kind !== "key" && !readsPointer(amount)) return [];
      const isPlacing = variable?.op === "object" && /^v?[xy]$/.test(variable.name);
      if (isPlacing && variable.owner !== "self") return cast.named(variable.owner);
      return kind === "key" || isPlacing || type === "move" ? selves : [];
    }),
  );
  return [...new Set(driven)];
}
