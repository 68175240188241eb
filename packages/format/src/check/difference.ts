import type { Source } from "@tagcade/model";

/** Where two definitions first disagree. */
export interface Difference {
  /** The fields that lead there, such as `objects`, `3`, `position`. */
  readonly path: readonly string[];
  /** The place of the nearest thing around it, in the first. */
  readonly source?: Source | undefined;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

const isSource = (value: unknown): value is Source => isObject(value) && "line" in value && "column" in value;

/** Undefined if they are the same apart from source places. What both share by reference is compared once. */
export function findDifference(first: unknown, second: unknown): Difference | undefined {
  const alike = new Map<object, object>();

  function compare(a: unknown, b: unknown): Difference | undefined {
    if (!isObject(a) || !isObject(b)) return Object.is(a, b) ? undefined : { path: [] };
    if (alike.get(a) === b) return undefined;
    if (Array.isArray(a) !== Array.isArray(b)) return { path: [] };
    const source = isSource(a.source) ? a.source : undefined;
    for (const key of [...Object.keys(a), ...Object.keys(b).filter((each) => !Object.hasOwn(a, each))]) {
      const found = key === "source" && source ? undefined : compare(a[key], b[key]);
      if (found) return { path: [key, ...found.path], source: found.source ?? source };
    }
    alike.set(a, b);
    return undefined;
  }

  return compare(first, second);
}
