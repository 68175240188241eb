import { randomInt } from "node:crypto";
import { constants } from "node:os";
import { LoadError, type LoadedGame } from "@tagcade/loader";
import { markControls } from "@tagcade/model";
import { Failure, UsageError } from "../failure.js";
import { locate, openGame, tryLoad } from "../files/open-game.js";
import { readReplay, writeReplay } from "../files/replay-file.js";
import { checkOutput } from "../files/write-whole.js";
import { quoteDiagnostics } from "../output/diagnostics.js";
import { print } from "../output/print.js";
import type { Programme, Recorded } from "../play/take.js";
import type { Venue, VenueOptions } from "../play/venue.js";
import { watchFiles } from "../play/watch.js";
import type { Arguments } from "../usage/command.js";
import { LARGEST_SEED, refuseWithReplay, wholeNumber } from "../usage/flag-values.js";

export default async function play(given: Arguments): Promise<number> {
  const { flags } = given;
  refuseWithReplay(given, ["seed"]);
  const openVenue = chooseVenue(given);
  const seed = wholeNumber(given, "seed", 0, LARGEST_SEED) ?? randomInt(LARGEST_SEED);
  const [recordPath, replayPath, watching] = [flags.get("record"), flags.get("replay"), flags.has("watch")];
  const programmeOf = ({ definition }: LoadedGame): Programme =>
    replayPath === undefined ? { definition, seed } : { definition, seed, replay: readReplay(replayPath, definition) };

  const first = await openGame(given);
  if (!first) return 1;
  const programme = programmeOf(first);
  if (recordPath !== undefined) checkOutput(recordPath, [...first.files, ...(replayPath ? [replayPath] : [])]);

  let end!: (status: number) => void;
  let onCrash!: (error: unknown) => void;
  const ended = new Promise<number>((resolve, reject) => {
    [end, onCrash] = [resolve, reject];
  });
  const onQuit = (): void => end(0);
  let recorded: Recorded | undefined;
  const onRecording = (run: Recorded): void => {
    writeReplay(recordPath ?? "", run.replay);
    recorded = run;
  };
  // These stay on: a wrapper such as npx sends a signal again, which must not cut off the saving.
  process.on("SIGINT", onQuit);
  for (const signal of ["SIGTERM", "SIGHUP"] as const) process.on(signal, () => end(128 + constants.signals[signal]));
  const venue = await openVenue({
    onRecording: recordPath === undefined ? undefined : onRecording,
    // Under --watch the author mends the fault and saves.
    onFatal: () => (watching ? undefined : end(1)),
    onQuit,
    onCrash,
  });

  let closing = false;
  const watcher = watchFiles(async () => {
    const loaded = await tryLoad(locate(given.operand), given);
    const failed = loaded instanceof LoadError;
    const diagnostics = failed ? loaded.diagnostics.filter(({ severity }) => severity === "error") : loaded.warnings;
    const messages = quoteDiagnostics(diagnostics, loaded.sources);
    if (closing) return;
    watcher.add(loaded.files);
    if (failed) return venue.complain(messages);
    try {
      venue.show(programmeOf(loaded), loaded.sources);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return venue.complain([markControls(error.message)]);
    }
    if (messages.length > 0) venue.warn(messages);
  }, onCrash);

  try {
    if (watching) watcher.add(first.files);
    venue.show(programme, first.sources);
    return await ended;
  } finally {
    closing = true;
    watcher.close();
    await venue.close();
    const ending = recorded?.hash ? `, ending at hash ${recorded.hash}` : "";
    if (recorded) await print(markControls(`Recorded ${recorded.replay.frames} frames to ${recordPath}${ending}.`));
  }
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
