import type { Diagnostic, Source } from "@tagcade/loader";
import { markControls } from "@tagcade/model";
import { baseName } from "../project/paths.js";
import { type Fix, fixFor } from "../text/fixes.js";
import { byId, make, setText } from "./dom.js";
import { counted } from "./wording.js";

export interface ProblemListeners {
  goTo(to: Source): void;
  mend(at: Source, fix: Fix): void;
}

export const errorsAmong = (diagnostics: readonly Diagnostic[]): number =>
  diagnostics.filter(({ severity }) => severity === "error").length;

/** Lists the diagnostics under the editor. `isStale` says that the game on show is of an earlier text. */
export function showProblems(
  diagnostics: readonly Diagnostic[],
  isStale: boolean,
  { goTo, mend }: ProblemListeners,
): void {
  const errors = errorsAmong(diagnostics);
  const counts = Object.entries({ error: errors, warning: diagnostics.length - errors })
    .flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))
    .join(", ");
  const summary = byId("summary");
  setText(summary, `${counts || "No problems"}${isStale ? " · the last good version is playing" : ""}`);
  summary.className = errors > 0 ? "error" : counts ? "warning" : "";
  const items = diagnostics.map((diagnostic) => {
    const { severity, file, line, column, message } = diagnostic;
    const place = make("span", { className: "place" }, `${baseName(file)}:${line}:${column}`);
    const onclick = (): void => goTo(diagnostic);
    const fix = fixFor(diagnostic);
    return make(
      "li",
      {},
      make("button", { className: `problem ${severity}`, onclick }, place, markControls(message)),
      fix
        ? make("button", { className: "fix", onclick: () => mend(diagnostic, fix) }, `Use ${markControls(fix.guess)}`)
        : "",
    );
  });
  byId("problems").replaceChildren(...items);
}
