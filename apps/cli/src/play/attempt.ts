import { existsSync, statSync } from "node:fs";
import { LoadError } from "@tagcade/loader";
import { markControls } from "@tagcade/model";
import { Failure, UsageError } from "../errors/failure.js";
import { namedFiles, type Opened, openFile, tryLoad } from "../files/open-file.js";
import { tryPlugins } from "../files/start-plugins.js";
import { quoteDiagnostics, report } from "../output/diagnostics.js";
import type { Arguments } from "../usage/command.js";

/** What came of loading the files as they are now: something to play, or else why not. */
export interface Attempt {
  readonly opened?: Opened;
  readonly errors: readonly string[];
  /** A save of any of these may change the outcome. */
  readonly files: readonly string[];
}

/** Loads and tries the plug-ins. Whatever a save could mend is a result here, not an exception. */
export async function attemptLoad(given: Arguments): Promise<Attempt> {
  let files = namedFiles(given);
  try {
    const loaded = await tryLoad(given.operand, given);
    files = [...files, ...loaded.files];
    const failed = loaded instanceof LoadError;
    const errors = failed ? loaded.diagnostics.filter(({ severity }) => severity === "error") : tryPlugins(loaded);
    const opened = failed || errors.length > 0 ? undefined : loaded;
    return { opened, errors: quoteDiagnostics(errors, loaded.sources), files };
  } catch (error) {
    if (!(error instanceof Failure) || error instanceof UsageError) throw error;
    return { errors: [markControls(error.message)], files };
  }
}

/** The first load, which prints its warnings. Gives nothing if it has printed errors that there is no waiting out. */
export async function attemptFirstLoad(given: Arguments): Promise<Attempt | undefined> {
  // A file that is not there is more likely mistyped than yet to be saved.
  if (given.flags.has("watch") && namedFiles(given).every((file) => existsSync(file) && statSync(file).isFile())) {
    const attempt = await attemptLoad(given);
    if (attempt.opened) report(attempt.opened.warnings, attempt.opened.sources);
    return attempt;
  }
  const opened = await openFile(given);
  if (!opened) return undefined;
  const refused = tryPlugins(opened);
  report(refused, opened.sources);
  return refused.length > 0 ? undefined : { opened, errors: [], files: opened.files };
}
