import { createWorld, type Game, PlayError } from "@tagcade/core";
import type { Diagnostic, Plugin } from "@tagcade/model";
import { UsageError } from "../errors/failure.js";
import { openFile } from "../files/open-file.js";
import { readReplay } from "../files/replay-file.js";
import { startWith } from "../files/start-plugins.js";
import { checkOutput, writeWhole } from "../files/write-whole.js";
import { report } from "../output/diagnostics.js";
import { printAll } from "../output/print.js";
import { gameRunner } from "../run/game-runner.js";
import type { Runner } from "../run/runner.js";
import { startLoaded } from "../run/start-loaded.js";
import { worldRunner } from "../run/world-runner.js";
import type { Arguments } from "../usage/command.js";
import { LARGEST_SEED, refuseOtherKind, refuseWithReplay, wholeNumber } from "../usage/flag-values.js";
import { parseKeyScript } from "../usage/key-script.js";
import { parseTimedMessage } from "../usage/timed-messages.js";

export default async function run(given: Arguments): Promise<number> {
  const { flags, lists } = given;
  refuseWithReplay(given, ["seed", "keys"]);
  let frames = wholeNumber(given, "frames", 0);
  const every = wholeNumber(given, "every", 1) ?? Number.POSITIVE_INFINITY;
  const seed = wholeNumber(given, "seed", 0, LARGEST_SEED) ?? 1;
  const script = parseKeyScript(flags.get("keys") ?? "");
  const messages = (lists.get("send") ?? []).map(parseTimedMessage);
  const [replayPath, png, json] = [flags.get("replay"), flags.get("png"), flags.has("json")];
  if (frames === undefined && replayPath === undefined) throw new UsageError("run needs --frames N, or --replay FILE");

  const loaded = await openFile(given);
  if (!loaded) return 1;
  const { definition } = loaded;
  refuseOtherKind(given, definition);
  if (png !== undefined) checkOutput(png, [...loaded.files, ...(replayPath ? [replayPath] : [])]);
  const paint = png === undefined ? undefined : await (await import("../output/png.js")).loadPainter();

  const faults: Diagnostic[] = [];
  const keptPath = flags.get("kept");
  // A replay brings its own values, and stores none.
  const keeper =
    keptPath === undefined || replayPath !== undefined || "parts" in definition
      ? undefined
      : (await import("../run/kept-file.js")).openKeptFile(keptPath, definition, (warning) => faults.push(warning));
  let game: Game | undefined;
  function start(plugins: readonly Plugin[]): Runner {
    if ("parts" in definition) return worldRunner(() => createWorld(definition, { seed, plugins }), messages, json);
    const replay = replayPath === undefined ? undefined : readReplay(replayPath, definition, plugins);
    frames ??= replay?.frames;
    game = startLoaded(definition, replay ? { replay, plugins } : { seed, kept: keeper?.read(), plugins });
    game.watch((event) => {
      if (event.type === "fault") faults.push(event.diagnostic);
    });
    return gameRunner(game, script, json);
  }

  try {
    const runner = startWith(loaded, start);
    const progress = { frame: 0, last: frames ?? 0 };
    await printAll(reports(runner, progress, every));
    if (png !== undefined && paint) {
      // The picture is of the last frame, even if the reader of the reports has left before it.
      for (; progress.frame < progress.last; progress.frame++) runner.step();
      await writeWhole(png, paint(runner.draw()));
    }
    if (!json) await printAll(runner.details());
    return 0;
  } catch (error) {
    if (!(error instanceof PlayError)) throw error;
    faults.push(error.diagnostic);
    return 1;
  } finally {
    if (game) await keeper?.save(game.kept);
    report(faults, loaded.sources);
  }
}

function* reports(
  runner: Runner,
  progress: { frame: number; readonly last: number },
  every: number,
): Generator<string> {
  while (progress.frame < progress.last) {
    runner.step();
    progress.frame++;
    if (progress.frame % every === 0 && progress.frame < progress.last) yield* runner.report();
  }
  yield* runner.report();
}
