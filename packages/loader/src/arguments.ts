// Callers are often plain JavaScript, which no compiler has seen.

import { LoadError } from "./diagnostics/load-error.js";
import { kindOf } from "./diagnostics/wording.js";
import { DEFAULT_LIMITS, type Limits } from "./limits/limits.js";
import type { LoadOptions } from "./options.js";

/** `file` is the file's path or, where that is the argument at fault, a stand-in. */
export function refuseArgument(file: string, name: string, wanted: string, found: unknown, advice = ""): never {
  const message = `${name} must be ${wanted}, not ${kindOf(found)}${advice}`;
  throw new LoadError([{ severity: "error", code: "bad-argument", message, file, line: 1, column: 1 }]);
}

/** A path as text. A URL is known by its shape, since it may come from another frame or a polyfill. */
export function pathIn(value: unknown, name: string, file: string): string {
  if (typeof value === "string") return value;
  const { href, protocol } = Object(value) as { href?: unknown; protocol?: unknown };
  return typeof href === "string" && protocol ? href : refuseArgument(file, name, "a string or a URL", value);
}

const isRecord = (value: unknown): boolean => typeof value === "object" && !Array.isArray(value);

/** Here and in each option, null is as good as leaving it out. */
export function optionsIn(options: unknown, file: string): LoadOptions {
  return isRecord(options ?? {}) ? (options ?? {}) : refuseArgument(file, "the options", "an object", options);
}

/** Names that are no limits of a load are passed over, so that one object can serve the core too. */
export function limitsIn({ limits: given }: LoadOptions, file: string): Limits {
  if (!isRecord(given ?? {})) refuseArgument(file, "limits", "an object", given);
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) {
    const limit: unknown = given?.[name] ?? limits[name];
    limits[name] =
      typeof limit === "number" && limit >= 0
        ? limit
        : refuseArgument(file, `limits.${name}`, "a number from 0", limit);
  }
  return limits;
}
