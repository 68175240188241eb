import { randomInt } from "node:crypto";
import { constants } from "node:os";
import { markControls } from "@tagcade/model";
import type { Programme, Recorded } from "@tagcade/player/play";
import { Failure, UsageError } from "../failure.js";
import type { Opened } from "../files/open-file.js";
import { readReplay, writeReplay } from "../files/replay-file.js";
import { checkOutput } from "../files/write-whole.js";
import { quoteDiagnostics } from "../output/diagnostics.js";
import { print } from "../output/print.js";
import { attemptFirstLoad, attemptLoad } from "../play/attempt.js";
import type { Venue, VenueOptions } from "../play/venue.js";
import { watchFiles } from "../play/watch.js";
import { pluginsOf } from "../plugins/rehearse.js";
import type { Arguments } from "../usage/command.js";
import { LARGEST_SEED, refuseOtherKind, refuseWithReplay, wholeNumber } from "../usage/flag-values.js";

export default async function play(given: Arguments): Promise<number> {
  const { flags } = given;
  refuseWithReplay(given, ["seed"]);
  const openVenue = chooseVenue(given);
  const seed = wholeNumber(given, "seed", 0, LARGEST_SEED) ?? randomInt(LARGEST_SEED);
  const [recordPath, replayPath, watching] = [flags.get("record"), flags.get("replay"), flags.has("watch")];
  function programmeOf(loaded: Opened): Programme {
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
  const programme = first.opened && programmeOf(first.opened);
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
  const venue = await openVenue({
    onRecording: recordPath === undefined ? undefined : onRecording,
    onFatal() {
      stopped = true;
      // Under --watch the author mends the fault and saves.
      if (!watching && !venue.outlastsFaults) end(1);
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
    if (!opened) return venue.complain(errors);
    const next = programmeOf(opened);
    checkRecordPath(files);
    stopped = false;
    venue.show(next, opened);
    if (opened.warnings.length > 0) venue.warn(quoteDiagnostics(opened.warnings, opened.sources));
  }
  const watcher = watchFiles(reload, (error) => {
    if (!(error instanceof Failure)) onCrash(error);
    else if (!closing) venue.complain([markControls(error.message)]);
  });

  let status: number;
  try {
    if (watching) watcher.add(first.files);
    if (programme && first.opened) venue.show(programme, first.opened);
    else venue.complain(first.errors);
    if (venue.greeting) await print(venue.greeting);
    status = await ended;
  } finally {
    closing = true;
    watcher.close();
    await venue.close();
    const ending = recorded?.hash ? `, ending at hash ${recorded.hash}` : "";
    if (recorded) await print(markControls(`Recorded ${recorded.replay.frames} frames to ${recordPath}${ending}.`));
  }
  return status || Number(stopped);
}

function chooseVenue(given: Arguments): (options: VenueOptions) => Promise<Venue> {
  const renderer = given.flags.get("renderer") ?? "terminal";
  const port = wholeNumber(given, "port", 0, 65_535);
  if (renderer === "canvas") {
    return async (options) => (await import("../play/canvas-venue.js")).openCanvasVenue(options, port ?? 0);
  }
  if (renderer !== "terminal") throw new UsageError(`--renderer takes terminal or canvas, not "${renderer}"`);
  if (port !== undefined) throw new UsageError("--port goes with --renderer canvas");
  return async (options) => (await import("../play/terminal-venue.js")).openTerminalVenue(options);
}
