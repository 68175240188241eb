import type { Command } from "./definition/command.js";
import type { GameDefinition } from "./definition/game.js";
import { indexNames } from "./selection.js";

/** One input that a key runs. */
export interface KeyUse {
  /** The role whose objects have the input. Absent for the state's own. */
  readonly role?: number;
  readonly commands: readonly Command[];
}

/** For each state, the keys that it binds and what each runs: its own keys, then those of the objects that it shows. */
export function boundKeysOf({ states, roles, objects }: GameDefinition): ReadonlyMap<string, readonly KeyUse[]>[] {
  const spans = roles.some(({ inputs }) => inputs) ? indexNames(objects) : undefined;
  return states.map(({ inputs, shows }) => {
    const bound = new Map<string, KeyUse[]>(inputs.map(({ key, commands }) => [key, [{ commands }]]));
    const shown = new Set<number>();
    for (const name of shows) {
      const { start = 0, end = 0 } = spans?.get(name) ?? {};
      for (const { role } of objects.slice(start, end)) shown.add(role);
    }
    for (const role of shown) {
      for (const { keys, commands } of roles[role]?.inputs ?? [])
        for (const key of keys) if (!bound.get(key)?.push({ role, commands })) bound.set(key, [{ role, commands }]);
    }
    return bound;
  });
}
