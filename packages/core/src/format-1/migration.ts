// Format 1 stored the core's memory as it lay. This folder is all that still knows how that was.

import { type GameDefinition, KEYS, type Plugin, type WorldDefinition } from "@tagcade/model";
import { fingerprintOf } from "../storage/fingerprint.js";
import { checkOrigin, type Migration } from "../storage/format.js";
import type { Replay } from "../storage/stored.js";
import { type OldSnapshot, oldFingerprintOf, openOldSnapshot } from "./envelope.js";
import { nameNumbers, partsOf } from "./layout.js";

const isFormat1 = (stored: unknown): stored is Readonly<Record<string, unknown>> => Object(stored).format === 1;

const triplesOf = (list: readonly number[]): number[][] =>
  Array.from({ length: Math.ceil(list.length / 3) }, (_, index) => list.slice(index * 3, index * 3 + 3));

/** Reads the snapshots and replays of format 1 that were made of one definition. */
export function migrateFormat1(
  definition: GameDefinition | WorldDefinition,
  plugins: readonly Plugin[] = [],
): Migration {
  return {
    replay(stored) {
      if (!isFormat1(stored)) return undefined;
      checkOrigin("replay", stored.definition, oldFingerprintOf(definition));
      // The rest is as it was, and is checked as any replay is.
      return { ...(stored as unknown as Replay), format: 2, definition: fingerprintOf(definition) };
    },

    snapshot(stored) {
      if (!isFormat1(stored)) return undefined;
      const old = openOldSnapshot(stored, definition);
      const sections = {
        ...nameNumbers(definition, old.numbers),
        ...(definition.kind === "game" && nameLists(definition, old)),
        behaviours: nameBehaviours(definition, plugins, old),
      };
      // A game has no section for a feature that it does not use.
      const state = Object.fromEntries(
        Object.entries(sections).filter(([, held]) => Object.keys(Object(held)).length > 0),
      );
      return { seed: Object(state.clock).seed, state, calls: 0 };
    },
  };
}

/** `KEYS` only ever grows at its end, so an index into it still means the same key. */
function nameLists({ states, objects, roles }: GameDefinition, { stack, down, holds, queue }: OldSnapshot): object {
  return {
    stack: stack.map((state) => states[state]?.name),
    keys: down.map((key) => KEYS[key]),
    holds: triplesOf(holds).map(([key, object, action]) => ({
      object: objects[object]?.name,
      action: roles[objects[object]?.role]?.actions[action]?.name,
      key: KEYS[key],
    })),
    queue: triplesOf(queue).map(([kind, first, second]) =>
      kind === 2 ? { type: "point", x: first, y: second } : { type: ["press", "release"][kind], key: KEYS[first] },
    ),
  };
}

/** There was a state for each actor, and for each node that a plug-in had a behaviour for, in file order. */
function nameBehaviours(
  definition: GameDefinition | WorldDefinition,
  plugins: readonly Plugin[],
  old: OldSnapshot,
): object {
  const handled = new Set(["actor", ...plugins.flatMap(({ behaviours }) => behaviours ?? []).map(({ type }) => type)]);
  const kept = partsOf(definition).filter(({ part }) => part.kind === "behaviour" && handled.has(part.type));
  return Object.fromEntries(
    kept.slice(0, old.behaviours.length).map(({ name }, index) => [name, old.behaviours[index]]),
  );
}
