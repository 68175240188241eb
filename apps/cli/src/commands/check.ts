import { LoadError } from "@tagcade/loader";
import { type Diagnostic, markControls, type TreeNode } from "@tagcade/model";
import { schemaFor, validate } from "@tagcade/schema";
import { type Opened, tryLoad } from "../files/open-file.js";
import { withoutEchoes } from "../files/schema-echoes.js";
import { pluginsOf, tryPlugins } from "../files/start-plugins.js";
import { report } from "../output/diagnostics.js";
import { jsonLine } from "../output/json.js";
import { print, printAll } from "../output/print.js";
import type { Arguments } from "../usage/command.js";

export default async function check(given: Arguments): Promise<number> {
  const json = given.flags.has("json");
  const found: (readonly Diagnostic[])[] = [];
  let status = 0;
  for (const operand of new Set(given.operands)) {
    const loaded = await tryLoad(operand, given);
    // Of a file that does not load, the schema would only echo the loader's errors.
    const diagnostics =
      loaded instanceof LoadError
        ? loaded.diagnostics
        : [...loaded.warnings, ...tryPlugins(loaded), ...(await schemaWarnings(loaded))];
    if (diagnostics.some(({ severity }) => severity === "error")) status = 1;
    found.push(diagnostics);
    if (json) continue;
    report(diagnostics, loaded.sources);
    await print(markControls(`${operand}: ${summary(diagnostics)}`));
  }
  if (json) await printAll(jsonLine({ diagnostics: found.flat() }));
  return status;
}

/** The schemas know games and their parts, and only their built-in tags. */
async function schemaWarnings(loaded: Opened): Promise<Diagnostic[]> {
  const { sources, tree } = loaded;
  const added = new Set(pluginsOf(loaded).flatMap(({ builders }) => (builders ?? []).map(({ type }) => type)));
  const usesPlugin = ({ type, children }: TreeNode): boolean => added.has(type) || children.some(usesPlugin);
  if (added.size > 0 && usesPlugin(tree)) return [];
  const verdicts: Diagnostic[][] = [];
  for (const [path, text] of sources) if (schemaFor(text)) verdicts.push(await validate(text, { path }));
  return withoutEchoes(verdicts.flat(), loaded.warnings).map(
    (diagnostic): Diagnostic => ({
      ...diagnostic,
      severity: "warning",
      message: `by the schema, ${diagnostic.message}`,
    }),
  );
}

function summary(diagnostics: readonly Diagnostic[]): string {
  const counts = (["error", "warning"] as const).flatMap((kind) => {
    const count = diagnostics.filter(({ severity }) => severity === kind).length;
    return count === 0 ? [] : `${count} ${kind}${count === 1 ? "" : "s"}`;
  });
  return counts.join(", ") || "ok";
}
