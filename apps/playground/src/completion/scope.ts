/** The names that the commands around a place have made. */
export interface Scope {
  readonly locals: readonly string[];
  /** Those that stand for one object: `it`, and what an `<each>` binds. */
  readonly objects: readonly string[];
}

export const NO_SCOPE: Scope = { locals: [], objects: [] };

/** The tags whose attributes make names. */
export const BINDERS = ["let", "each", "repeat", "routine", "spawn"];

/** The scope inside one of those or, for a `<let>`, after it. */
export function scopeWith({ locals, objects }: Scope, tag: string, attributes: ReadonlyMap<string, string>): Scope {
  if (tag === "each" || tag === "spawn") return { locals, objects: [...objects, attributes.get("as") || "it"] };
  const made =
    tag === "let"
      ? [...attributes.keys()].filter((name) => name !== "if")
      : (attributes.get(tag === "routine" ? "takes" : "as")?.match(/\S+/g) ?? []);
  return { locals: [...locals, ...made], objects };
}
