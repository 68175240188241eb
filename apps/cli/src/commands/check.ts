import { LoadError, type LoadedGame } from "@tagcade/loader";
import { type Diagnostic, markControls } from "@tagcade/model";
import { validate } from "@tagcade/schema";
import { locate, tryLoad } from "../files/open-game.js";
import { report } from "../output/diagnostics.js";
import { jsonLine } from "../output/json.js";
import { print, printAll } from "../output/print.js";
import type { Arguments } from "../usage/command.js";

export default async function check(given: Arguments): Promise<number> {
  const json = given.flags.has("json");
  const found: (readonly Diagnostic[])[] = [];
  // A closed pipe ends the process early, and must not turn a bad file into a success.
  process.exitCode = 1;
  let status = 0;
  for (const operand of new Set(given.operands)) {
    const loaded = await tryLoad(locate(operand), given);
    // Of a file that does not load, the schema would only echo the loader's errors.
    const diagnostics = loaded instanceof LoadError ? loaded.diagnostics : await warningsOf(loaded);
    if (loaded instanceof LoadError) status = 1;
    found.push(diagnostics);
    if (json) continue;
    report(diagnostics, loaded.sources);
    await print(markControls(`${operand}: ${summary(diagnostics)}`));
  }
  process.exitCode = status;
  if (json) await printAll(jsonLine({ diagnostics: found.flat() }));
  return status;
}

async function warningsOf({ warnings, sources, tree }: LoadedGame): Promise<Diagnostic[]> {
  const path = tree.source.file;
  const verdict = await validate(sources.get(path) ?? "", { path });
  const softened = verdict.map(
    (diagnostic): Diagnostic => ({
      ...diagnostic,
      severity: "warning",
      message: `by the schema, ${diagnostic.message}`,
    }),
  );
  return [...warnings, ...softened];
}

function summary(diagnostics: readonly Diagnostic[]): string {
  const counts = (["error", "warning"] as const).flatMap((kind) => {
    const count = diagnostics.filter(({ severity }) => severity === kind).length;
    return count === 0 ? [] : `${count} ${kind}${count === 1 ? "" : "s"}`;
  });
  return counts.join(", ") || "ok";
}
