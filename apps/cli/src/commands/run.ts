import { resolve } from "node:path";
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
  const [replayPath, png, gif, json] = [flags.get("replay"), flags.get("png"), flags.get("gif"), flags.has("json")];
  if (frames === undefined && replayPath === undefined) throw new UsageError("run needs --frames N, or --replay FILE");
  if (png && gif && resolve(png) === resolve(gif)) throw new UsageError("--png and --gif need a file each");

  const loaded = await openFile(given);
  if (!loaded) return 1;
  const { definition } = loaded;
  refuseOtherKind(given, definition);
  const keptPath = flags.get("kept");
  const outputs = [png, gif].filter((path) => path !== undefined);
  const inputs = [...loaded.files, replayPath, keptPath].filter((path) => path !== undefined);
  for (const path of outputs) checkOutput(path, inputs);
  const painter =
    outputs.length > 0 && (await (await import("../output/painter.js")).loadPainter(png ? "--png" : "--gif"));

  const faults: Diagnostic[] = [];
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
    async function runTo(frame: number): Promise<void> {
      await printAll(reports(runner, progress, every, frame));
      // A picture is of its frame, even if the reader of the reports has left before it.
      if (painter) for (; progress.frame < frame; progress.frame++) runner.step();
    }
    if (gif && painter) {
      const { encodeGif } = await import("../gif/encode.js");
      const pieces = encodeGif(progress.last, runner.framerate, async (frame) => {
        await runTo(frame);
        return painter.bitmap(runner.draw());
      });
      await writeWhole(gif, pieces);
    } else await runTo(progress.last);
    if (png && painter) await writeWhole(png, painter.png(runner.draw()));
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
  until: number,
): Generator<string> {
  while (progress.frame < until) {
    runner.step();
    progress.frame++;
    if (progress.frame % every === 0 && progress.frame < progress.last) yield* runner.report();
  }
  if (until === progress.last) yield* runner.report();
}
