import type { Command } from "./definition/command.js";
import type { GameDefinition } from "./definition/game.js";
import { keysReadIn } from "./keys-read.js";
import { indexNames } from "./selection.js";

/** One input that a key runs. */
export interface KeyUse {
  /** The role whose objects have the input. Absent for the state's own. */
  readonly role?: number;
  readonly commands: readonly Command[];
  /** Set where this is no input, but a `down` that reads the key. It has no commands. */
  readonly isRead?: true;
}

/** For each state, the keys that it binds and what each runs: its own keys, then those of the objects that it shows, then those that `down` reads. */
export function boundKeysOf(definition: GameDefinition): ReadonlyMap<string, readonly KeyUse[]>[] {
  const { states, roles, objects } = definition;
  const keysRead = keysReadIn(definition);
  const spans = roles.some(({ inputs }) => inputs) ? indexNames(objects) : undefined;
  return states.map((state) => {
    const { inputs, shows } = state;
    const bound = new Map<string, KeyUse[]>();
    const bind = (key: string, use: KeyUse): unknown => bound.get(key)?.push(use) ?? bound.set(key, [use]);
    for (const { key, commands } of inputs) bind(key, { commands });
    const shown = new Set<number>();
    for (const name of shows) {
      const { start = 0, end = 0 } = spans?.get(name) ?? {};
      for (const { role } of objects.slice(start, end)) shown.add(role);
    }
    for (const role of shown) {
      for (const { keys, commands } of roles[role]?.inputs ?? []) for (const key of keys) bind(key, { role, commands });
    }
    for (const key of new Set(keysRead(state))) bind(key, { commands: [], isRead: true });
    return bound;
  });
}
