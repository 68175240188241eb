import { type Diagnostic, formatDiagnostic } from "@tagcade/model";

/** The text of each file that a load read, by the name that diagnostics give it. */
export type Sources = ReadonlyMap<string, string>;

/** Each diagnostic with its source line and a caret. */
export async function quoteDiagnostics(diagnostics: readonly Diagnostic[], sources: Sources): Promise<string[]> {
  if (diagnostics.length === 0) return [];
  // Slow to load, and a clean run never needs it.
  const { default: measure } = await import("string-width");
  const files = new Map<string, readonly string[] | undefined>();
  return diagnostics.map((diagnostic) => {
    const { file } = diagnostic;
    if (!files.has(file)) files.set(file, sources.get(file)?.split(/\r\n?|\n/));
    const line = files.get(file)?.[diagnostic.line - 1];
    return formatDiagnostic(diagnostic, line?.trim() ? { line, measure } : undefined);
  });
}

/** Prints diagnostics to stderr. */
export async function report(diagnostics: readonly Diagnostic[], sources: Sources): Promise<void> {
  for (const text of await quoteDiagnostics(diagnostics, sources)) console.error(text);
}
