import type { Diagnostic } from "@tagcade/model";

/** For each slip that the loader forgives with a warning, what the schema makes of it. */
const ECHOES: Readonly<Record<string, readonly string[]>> = {
  "word-case": ["schema-bad-value"],
  "child-order": ["schema-unexpected-tag", "schema-missing-tag"],
  "unquoted-attribute": ["schema-malformed"],
};

/**
 * The schema's verdict without the kinds of fault that the loader has warned of in better words. The two place one slip
 * differently, so they are not matched by place: any other fault of that kind shows once the slips are mended.
 */
export function withoutEchoes(verdict: readonly Diagnostic[], warnings: readonly Diagnostic[]): Diagnostic[] {
  const echoes = new Set(warnings.flatMap(({ code }) => (Object.hasOwn(ECHOES, code) ? (ECHOES[code] ?? []) : [])));
  return verdict.filter(({ code }) => !echoes.has(code));
}
