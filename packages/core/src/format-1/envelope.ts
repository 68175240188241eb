// The hashes of format 1, which went over all that a definition held, and over the state as it lay in memory.

import { damaged } from "../errors/errors.js";
import { Hasher, wordsOf } from "../state/hash.js";
import { isSource } from "../storage/fingerprint.js";
import { checkOrigin } from "../storage/format.js";

const fingerprints = new WeakMap<object, string>();

export function oldFingerprintOf(definition: object): string {
  const fingerprint = fingerprints.get(definition) ?? digest(definition, new Map());
  fingerprints.set(definition, fingerprint);
  return fingerprint;
}

function digest(part: object, seen: Map<object, string>): string {
  let result = seen.get(part);
  if (result !== undefined) return result;
  const hasher = new Hasher();
  const add = (value: unknown): void => {
    hasher.text(typeof value === "object" && value !== null ? digest(value, seen) : String(value));
  };
  if (Array.isArray(part)) part.forEach(add);
  else {
    for (const [key, value] of Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) {
      if (value === undefined || isSource(key, value)) continue;
      hasher.text(key);
      add(value);
    }
  }
  result = hasher.finish();
  seen.set(part, result);
  return result;
}

/** A snapshot of format 1. Its lists hold indexes: of states, of keys, and triples for each hold and each input. */
export interface OldSnapshot {
  readonly numbers: readonly number[];
  readonly stack: readonly number[];
  readonly down: readonly number[];
  readonly holds: readonly number[];
  readonly queue: readonly number[];
  readonly behaviours: readonly unknown[];
}

/** Throws a `FormatError` unless a snapshot is whole, and of the definition. */
export function openOldSnapshot(stored: Readonly<Record<string, unknown>>, definition: object): OldSnapshot {
  checkOrigin("snapshot", stored.definition, oldFingerprintOf(definition));
  const [numbers, stack, down, holds, queue] = ["numbers", "stack", "down", "holds", "queue"].map((name): number[] => {
    const list = stored[name];
    if (Array.isArray(list) && list.every(Number.isFinite)) return list;
    throw damaged("snapshot", `"${name}" is not a list of numbers`);
  });
  const behaviours = Array.isArray(stored.behaviours) ? stored.behaviours : [];
  const hasher = new Hasher()
    .words(wordsOf(Float64Array.from(numbers)))
    .words(stack)
    .words(down)
    .words(holds);
  if (hasher.text(JSON.stringify(behaviours)).finish() !== stored.hash)
    throw damaged("snapshot", "it does not match its hash");
  return { numbers, stack, down, holds, queue, behaviours };
}
