import { type Diagnostic, formatDiagnostic } from "@tagcade/model";
import { cellWidth } from "./cell-width.js";

/** The text of each file that a load read, by the name that diagnostics give it. */
export type Sources = ReadonlyMap<string, string>;

/** Each diagnostic with its source line and a caret. */
export function quoteDiagnostics(diagnostics: readonly Diagnostic[], sources: Sources): string[] {
  const files = new Map<string, readonly string[] | undefined>();
  return diagnostics.map((diagnostic) => {
    const { file } = diagnostic;
    if (!files.has(file)) files.set(file, sources.get(file)?.split(/\r\n?|\n/));
    const line = files.get(file)?.[diagnostic.line - 1];
    return formatDiagnostic(diagnostic, line?.trim() ? { line, measure: cellWidth } : undefined);
  });
}

/** Prints diagnostics to stderr. */
export function report(diagnostics: readonly Diagnostic[], sources: Sources): void {
  for (const text of quoteDiagnostics(diagnostics, sources)) console.error(text);
}
