import { Hasher } from "./hash.js";

const fingerprints = new WeakMap<object, string>();

/**
 * A hash of a definition that ignores source places, the order of keys, and which parts are shared by reference.
 * So neither an edit to a comment nor a trip through JSON changes it.
 */
export function fingerprintOf(definition: object): string {
  let fingerprint = fingerprints.get(definition);
  if (fingerprint === undefined) {
    fingerprint = digest(definition, new Map());
    fingerprints.set(definition, fingerprint);
  }
  return fingerprint;
}

const isSource = (key: string, value: unknown): boolean =>
  key === "source" && typeof value === "object" && value !== null && "line" in value;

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
