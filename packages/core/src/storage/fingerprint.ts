import { Hasher } from "../state/hash.js";

const fingerprints = new WeakMap<object, string>();

/**
 * A hash of what a definition says. It leaves out source places, the order of keys, which parts are shared by reference,
 * the format's number, a world's models, and every field that is absent, false or empty. So neither an edit to a comment, nor a
 * trip through JSON, nor a later version's field that the game does not use changes it.
 */
export function fingerprintOf(definition: object): string {
  let fingerprint = fingerprints.get(definition);
  if (fingerprint === undefined) {
    fingerprint = digest({ ...definition, format: undefined, models: undefined }, new Map());
    fingerprints.set(definition, fingerprint);
  }
  return fingerprint;
}

export const isSource = (key: string, value: unknown): boolean =>
  key === "source" && typeof value === "object" && value !== null && "line" in value;

/** Empty for a value that says nothing. */
function digest(value: unknown, seen: Map<object, string>): string {
  if (typeof value === "string") return `"${value}`;
  if (typeof value !== "object" || value === null) return value === undefined || value === false ? "" : String(value);
  let result = seen.get(value);
  if (result !== undefined) return result;
  const hasher = new Hasher();
  let isEmpty = true;
  if (Array.isArray(value)) {
    for (const item of value) hasher.text(digest(item, seen));
    isEmpty = value.length === 0;
  } else {
    for (const [key, field] of Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) {
      const said = isSource(key, field) ? "" : digest(field, seen);
      if (said === "") continue;
      hasher.text(key).text(said);
      isEmpty = false;
    }
  }
  result = isEmpty ? "" : hasher.finish();
  seen.set(value, result);
  return result;
}
