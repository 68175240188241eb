import { randomInt } from "node:crypto";
import { constants } from "node:os";
import { markControls } from "@tagcade/model";
import type { Recorded, Setup } from "@tagcade/player/play";
import { Failure, UsageError } from "../errors/failure.js";
import type { Opened } from "../files/open-file.js";
import { readReplay, writeReplay } from "../files/replay-file.js";
import { pluginsOf } from "../files/start-plugins.js";
import { checkOutput } from "../files/write-whole.js";
import { quoteDiagnostics } from "../output/diagnostics.js";
import { print } from "../output/print.js";
import { attemptFirstLoad, attemptLoad } from "../play/attempt.js";
import type { Frontend, FrontendOptions } from "../play/frontend.js";
import { watchFiles } from "../play/watch.js";
import type { Arguments } from "../usage/command.js";
import { LARGEST_SEED, refuseOtherKind, refuseWithReplay, wholeNumber } from "../usage/flag-values.js";

export default async function play(given: Arguments): Promise<number> {
  const { flags } = given;
  refuseWithReplay(given, ["seed"]);
  const openFrontend = chooseFrontend(given);
  const seed = wholeNumber(given, "seed", 0, LARGEST_SEED) ?? randomInt(LARGEST_SEED);
  const [recordPath, replayPath, watching] = [flags.get("record"), flags.get("replay"), flags.has("watch")];
  function setupOf(loaded: Opened): Setup {
    const { definition } = loaded;
    refuseOtherKind(given, definition);
    if (replayPath === undefined || "parts" in definition) return { definition, seed };
    return { definition, seed, replay: readReplay(replayPath, definition, pluginsOf(loaded)) };
  }

  function checkRecordPath(files: readonly string[]): void {
    if (recordPath !== undefined) checkOutput(recordPath, [...files, ...(replayPath ? [replayPath] : [])]);
  }

  const first = await attemptFirstLoad(given);
  if (!first) return 1;
  const setup = first.opened && setupOf(first.opened);
  checkRecordPath(first.files);

  let end!: (status: number) => void;
  let onCrash!: (error: unknown) => void;
  const ended = new Promise<number>((resolve, reject) => {
    [end, onCrash] = [resolve, reject];
  });
  const onQuit = (): void => end(0);
  let recorded: Recorded | undefined;
  const onRecording = async (run: Recorded): Promise<void> => {
    await writeReplay(recordPath ?? "", run.replay);
    recorded = run;
  };
  /** Whether a fault has stopped what is on show, or kept anything from starting. */
  let stopped = !first.opened;
  const frontend = await openFrontend({
    onRecording: recordPath === undefined ? undefined : onRecording,
    onFatal() {
      stopped = true;
      // Under --watch the author mends the fault and saves.
      if (!watching && !frontend.outlastsFaults) end(1);
    },
    onQuit,
    onCrash,
  });
  // Not sooner: a terminal stops a job that starts in the background, and `kill` must still be able to end it.
  // These stay on: a wrapper such as npx sends a signal again, which must not cut off the saving.
  process.on("SIGINT", onQuit);
  for (const signal of ["SIGTERM", "SIGHUP"] as const) process.on(signal, () => end(128 + constants.signals[signal]));

  let closing = false;
  async function reload(): Promise<void> {
    const { opened, errors, files } = await attemptLoad(given);
    if (closing) return;
    watcher.add(files);
    if (!opened) return frontend.complain(errors);
    const next = setupOf(opened);
    checkRecordPath(files);
    stopped = false;
    frontend.show(next, opened);
    if (opened.warnings.length > 0) frontend.warn(quoteDiagnostics(opened.warnings, opened.sources));
  }
  const watcher = watchFiles(reload, (error) => {
    if (!(error instanceof Failure)) onCrash(error);
    else if (!closing) frontend.complain([markControls(error.message)]);
  });

  let status: number;
  try {
    if (watching) watcher.add(first.files);
    if (setup && first.opened) frontend.show(setup, first.opened);
    else frontend.complain(first.errors);
    if (frontend.greeting) await print(frontend.greeting);
    status = await ended;
  } finally {
    closing = true;
    watcher.close();
    await frontend.close();
    const ending = recorded?.hash ? `, ending at hash ${recorded.hash}` : "";
    if (recorded) await print(markControls(`Recorded ${recorded.replay.frames} frames to ${recordPath}${ending}.`));
  }
  return status || Number(stopped);
}

function chooseFrontend(given: Arguments): (options: FrontendOptions) => Promise<Frontend> {
  const renderer = given.flags.get("renderer") ?? "terminal";
  const port = wholeNumber(given, "port", 0, 65_535);
  if (renderer === "canvas" || renderer === "three") {
    return async (options) =>
      (await import("../play/canvas-frontend.js")).openCanvasFrontend(options, port ?? 0, renderer === "three");
  }
  if (renderer !== "terminal")
    throw new UsageError(`--renderer takes terminal or canvas, or three for a world, not "${renderer}"`);
  if (port !== undefined) throw new UsageError("--port goes with --renderer canvas or three");
  return async (options) => (await import("../play/terminal-frontend.js")).openTerminalFrontend(options);
}
