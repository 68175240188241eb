import type { Diagnostic } from "@tagcade/model";

const errorsIn = (diagnostics: readonly Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity === "error");

const placeOf = ({ file, line, column }: Diagnostic): string => `${line}:${column}:${file}`;

/** Whether a second reading could tell anything. One that passed a limit must be refused quickly. */
export const mayRenamingHelp = (diagnostics: readonly Diagnostic[]): boolean =>
  !diagnostics.some(({ code }) => code.endsWith("-limit"));

/** Adds to each error of a `<game>` that the same file does not have as a `<tagcade>`, unless that only trades errors. */
export function adviseRenaming(asGame: readonly Diagnostic[], asShort: readonly Diagnostic[]): readonly Diagnostic[] {
  if (errorsIn(asShort).length >= errorsIn(asGame).length) return asGame;
  const remaining = new Set(errorsIn(asShort).map(placeOf));
  return asGame.map((each) => {
    if (each.severity !== "error" || each.code === "too-many-errors" || remaining.has(placeOf(each))) return each;
    const joint = each.message.endsWith("?") ? " Or" : "; or";
    return { ...each, message: `${each.message}${joint} rename the root to <tagcade>, which allows this` };
  });
}
