import type { Deed, Outline } from "./outline.js";
import { readsPointer, referencesIn } from "./parts.js";

/** The objects that keys act on in a state, or that chase the pointer. Where they are is where the player is. */
export function avatarsIn({ definition, sitesIn, cast }: Outline, state: number): number[] {
  const driven = sitesIn[state].flatMap(({ kind, deeds }) =>
    deeds.flatMap((deed) => {
      const { type, variable, selves } = deed;
      if (kind !== "key" && !chasesPointer(deed)) return [];
      const isPlacing = variable?.op === "object" && /^v?[xy]$/.test(variable.name);
      if (isPlacing && variable.owner !== "self") return cast.named(variable.owner);
      return kind === "key" || isPlacing || type === "move" ? selves : [];
    }),
  );
  return [...new Set(driven)].filter((object) => definition.objects[object].class !== "projectile");
}

/** What is put straight at the pointer can be anywhere in the next frame, so its place is nothing to keep. */
function chasesPointer({ amount = 0 }: Deed): boolean {
  return readsPointer(amount) && referencesIn(amount).some(({ op, name }) => op === "object" && /^[xy]$/.test(name));
}
