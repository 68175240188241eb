import { createGame, createWorld, PlayError } from "@tagcade/core";
import type { Diagnostic, Plugin } from "@tagcade/model";
import { UsageError } from "../failure.js";
import { openFile } from "../files/open-file.js";
import { readReplay } from "../files/replay-file.js";
import { checkOutput, writeWhole } from "../files/write-whole.js";
import { report } from "../output/diagnostics.js";
import { printAll } from "../output/print.js";
import { startWith } from "../plugins/rehearse.js";
import { gameTrial } from "../run/game-trial.js";
import type { Trial } from "../run/trial.js";
import { worldTrial } from "../run/world-trial.js";
import type { Arguments } from "../usage/command.js";
import { LARGEST_SEED, refuseOtherKind, refuseWithReplay, wholeNumber } from "../usage/flag-values.js";
import { parseKeyScript } from "../usage/key-script.js";
import { parseSending } from "../usage/sendings.js";

export default async function run(given: Arguments): Promise<number> {
  const { flags, lists } = given;
  refuseWithReplay(given, ["seed", "keys"]);
  let frames = wholeNumber(given, "frames", 0);
  const every = wholeNumber(given, "every", 1) ?? Number.POSITIVE_INFINITY;
  const seed = wholeNumber(given, "seed", 0, LARGEST_SEED) ?? 1;
  const script = parseKeyScript(flags.get("keys") ?? "");
  const sendings = (lists.get("send") ?? []).map(parseSending);
  const [replayPath, png, json] = [flags.get("replay"), flags.get("png"), flags.has("json")];
  if (frames === undefined && replayPath === undefined) throw new UsageError("run needs --frames N, or --replay FILE");

  const loaded = await openFile(given);
  if (!loaded) return 1;
  const { definition } = loaded;
  refuseOtherKind(given, definition);
  if (png !== undefined) checkOutput(png, [...loaded.files, ...(replayPath ? [replayPath] : [])]);
  const paint = png === undefined ? undefined : await (await import("../output/png.js")).loadPainter();

  const faults: Diagnostic[] = [];
  function start(plugins: readonly Plugin[]): Trial {
    if ("parts" in definition) return worldTrial(() => createWorld(definition, { seed, plugins }), sendings, json);
    const replay = replayPath === undefined ? undefined : readReplay(replayPath, definition, plugins);
    frames ??= replay?.frames;
    const game = createGame(definition, replay ? { replay, plugins } : { seed, plugins });
    game.watch((event) => {
      if (event.type === "fault") faults.push(event.diagnostic);
    });
    return gameTrial(game, script, json);
  }

  try {
    const trial = startWith(loaded, start);
    const progress = { frame: 0, last: frames ?? 0 };
    await printAll(reports(trial, progress, every));
    if (png !== undefined && paint) {
      // The picture is of the last frame, even if the reader of the reports has left before it.
      for (; progress.frame < progress.last; progress.frame++) trial.step();
      await writeWhole(png, paint(trial.draw()));
    }
    if (!json) await printAll(trial.details());
    return 0;
  } catch (error) {
    if (!(error instanceof PlayError)) throw error;
    faults.push(error.diagnostic);
    return 1;
  } finally {
    report(faults, loaded.sources);
  }
}

function* reports(trial: Trial, progress: { frame: number; readonly last: number }, every: number): Generator<string> {
  while (progress.frame < progress.last) {
    trial.step();
    progress.frame++;
    if (progress.frame % every === 0 && progress.frame < progress.last) yield* trial.report();
  }
  yield* trial.report();
}
