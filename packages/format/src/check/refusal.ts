// Why a file that loads cannot be formatted.

import { LoadError, type Loaded } from "@tagcade/loader";
import type { Diagnostic } from "@tagcade/model";
import type { Difference } from "./difference.js";

const CODE = "cannot-format";

type Original = Pick<Loaded<unknown>, "tree" | "sources" | "files">;

/** A `<game>` with only its root renamed, and no braces or backslashes in its texts. All that it says keeps its line. */
export function renamed(text: string): string {
  return text.replace(/<!--.*?-->|(<\/?)game(?=[\s/>])|<content\b.*?<\/content/gs, (found, bracket?: string) =>
    bracket ? `${bracket}tagcade` : found.replace(/[{}\\]/g, "_"),
  );
}

/** `errors` are those of the `renamed` text, which are in the author's places. */
export function refuseErrors({ sources, files }: Original, { diagnostics }: LoadError): LoadError {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const explain = (error: Diagnostic): Diagnostic => ({
    ...error,
    code: CODE,
    message: `a <tagcade> could not keep this: ${error.message}`,
  });
  return new LoadError(errors.map(explain), sources, files);
}

export function refuseChange({ tree, sources, files }: Original, change: Difference | LoadError): LoadError {
  const [source = tree.source, fault] =
    change instanceof LoadError
      ? [undefined, `would not load (${change.diagnostics.find(({ severity }) => severity === "error")?.message})`]
      : [change.source, `would have another ${change.path.join(".")} in its definition`];
  const message = `the formatted file ${fault}, so this one is left as it is`;
  return new LoadError([{ ...source, severity: "error", code: CODE, message }], sources, files);
}
