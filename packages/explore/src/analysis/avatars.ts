import type { GameDefinition } from "@tagcade/core";
import type { Effect } from "./effects.js";
import type { Outline } from "./outline.js";
import { isPlace, readsPointer, referencesIn } from "./parts.js";

/** The objects that keys act on in a state, or that chase the pointer. Where they are is where the player is. */
export function avatarsIn({ definition, sitesIn, objectIndex }: Outline, state: number): number[] {
  const driven = sitesIn[state].flatMap(({ kind, effects }) =>
    effects.flatMap((effect) => {
      const { type, variable, selves } = effect;
      if (kind !== "key" && !chasesPointer(definition, effect)) return [];
      const isPlacing =
        variable?.op === "object" && (isPlace(definition, variable.name) || /^v[xy]$/.test(variable.name));
      if (isPlacing && variable.owner !== "self") return objectIndex.named(variable.owner);
      return kind === "key" || isPlacing || type === "move" ? selves : [];
    }),
  );
  return [...new Set(driven)].filter((object) => definition.objects[object].class !== "projectile");
}

/** What is put straight at the pointer can be anywhere in the next frame, so its place is nothing to keep. */
function chasesPointer(definition: GameDefinition, { amount = 0 }: Effect): boolean {
  return (
    readsPointer(amount) && referencesIn(amount).some(({ op, name }) => op === "object" && isPlace(definition, name))
  );
}
