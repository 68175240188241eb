import { explore } from "@tagcade/explore/node";
import { Failure, UsageError } from "../errors/failure.js";
import { checkStates } from "../explore/check-states.js";
import { createStatusLine } from "../explore/status-line.js";
import { recordOf, summarise } from "../explore/summary.js";
import { openFile } from "../files/open-file.js";
import { writeReplay } from "../files/replay-file.js";
import { pluginsOf, tryPlugins } from "../files/start-plugins.js";
import { checkOutput } from "../files/write-whole.js";
import { report } from "../output/diagnostics.js";
import { jsonLine } from "../output/json.js";
import { printAll } from "../output/print.js";
import type { Arguments } from "../usage/command.js";
import { LARGEST_SEED, wholeNumber } from "../usage/flag-values.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export default async function exploreGame(given: Arguments): Promise<number> {
  const { flags, lists, operand } = given;
  const [reach, output] = [flags.get("reach"), flags.get("output")];
  const avoid = [...new Set(lists.get("avoid"))];
  const options = {
    reach,
    avoid,
    seed: wholeNumber(given, "seed", 0, LARGEST_SEED) ?? 1,
    seconds: secondsOf(given),
    steps: wholeNumber(given, "steps", 1),
    megabytes: wholeNumber(given, "memory", 1, 4096),
    threads: wholeNumber(given, "threads", 1, 256),
    thorough: flags.has("thorough"),
  };
  if (output !== undefined && reach === undefined) {
    throw new UsageError("-o needs --reach STATE, to say where the replay should end");
  }

  const loaded = await openFile(given);
  if (!loaded) return 1;
  const { definition, sources } = loaded;
  if ("parts" in definition) throw new UsageError(`explore is for games, and ${operand} is a world`);
  const names = definition.states.map(({ name }) => name);
  checkStates(given, names);
  if (output !== undefined) checkOutput(output, loaded.files);
  const refusals = tryPlugins(loaded);
  report(refusals, sources);
  if (refusals.length > 0) return 1;

  const status = createStatusLine(process.stderr, reach, avoid.length);
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  for (const name of SIGNALS) process.on(name, abort);
  const hooks = { plugins: pluginsOf(loaded), signal: stop.signal, onProgress: status.show };
  const result = await explore(definition, { ...options, ...hooks }).finally(() => {
    for (const name of SIGNALS) process.off(name, abort);
    status.clear();
  });

  report(result.faults, sources);
  const goal = result.states.find(({ name }) => name === reach);
  if (output !== undefined && goal?.reached) await writeReplay(output, goal.replay);
  if (flags.has("json")) await printAll(jsonLine(recordOf(result, options.seed)));
  else await printAll(summarise(result, { reach, avoid, output, sources }));
  if (goal && !goal.reached) {
    const unwritten = output === undefined ? "" : `, so ${output} was not written`;
    const avoiding = avoid.length === 0 ? "" : ` that avoids ${avoid.map((name) => `"${name}"`).join(" and ")}`;
    throw new Failure(
      `found no way to "${reach}"${avoiding}${unwritten}`,
      "There may still be one: try more time, or another --seed.",
    );
  }
  return !goal && result.faults.some(({ severity }) => severity === "error") ? 1 : 0;
}

function secondsOf({ flags }: Arguments): number | undefined {
  const typed = flags.get("seconds");
  if (typed === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(typed) && Number(typed) > 0) return Number(typed);
  throw new UsageError(`--seconds takes a number above 0, such as 30 or 0.5, not "${typed}"`);
}
