import type { Diagnostic, Source } from "@tagcade/loader";
import { markControls } from "@tagcade/model";
import { baseName } from "../project/project.js";
import { byId, make, setText } from "./dom.js";

const counted = (count: number, noun: string): string[] => (count ? [`${count} ${noun}${count > 1 ? "s" : ""}`] : []);

/** Lists the diagnostics under the editor. `isStale` says that the game on show is of an earlier text. */
export function showProblems(diagnostics: readonly Diagnostic[], isStale: boolean, goTo: (to: Source) => void): void {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const counts = [...counted(errors, "error"), ...counted(diagnostics.length - errors, "warning")].join(", ");
  const summary = byId("summary");
  setText(summary, `${counts || "No problems"}${isStale ? " · the last good version is playing" : ""}`);
  summary.className = errors > 0 ? "error" : counts ? "warning" : "";
  const items = diagnostics.map((diagnostic) => {
    const { severity, file, line, column, message } = diagnostic;
    const place = make("span", { className: "place" }, `${baseName(file)}:${line}:${column}`);
    const button = make(
      "button",
      { className: severity, onclick: () => goTo(diagnostic) },
      place,
      markControls(message),
    );
    return make("li", {}, button);
  });
  byId("problems").replaceChildren(...items);
}
