import type { BuildContext, Source } from "@tagcade/model";
import type { Code } from "./codes.js";
import { Fault } from "./fault.js";
import type { Report } from "./report.js";

/** Reports what was caught as an error at `at`, with the code `usual` if it has none. Anything but a `Fault` is thrown again. */
export function reportFault(error: unknown, at: Source, report: Report, usual: Code = "builder-error"): void {
  if (!(error instanceof Fault)) throw error;
  report.addAs("error", error.details.code ?? usual, at, error.message, error.details.near);
}

/** The `warn` of a builder, a reader or a parser that works on the element at `at`. */
export const warnAt =
  (at: Source, report: Report): BuildContext["warn"] =>
  (message, details) =>
    report.addAs("warning", details?.code ?? "builder-warning", at, String(message), details?.near);
