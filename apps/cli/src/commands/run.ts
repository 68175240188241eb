import { createGame, type Game, PlayError } from "@tagcade/core";
import type { Diagnostic, InputEvent } from "@tagcade/model";
import { UsageError } from "../failure.js";
import { openGame } from "../files/open-game.js";
import { readReplay } from "../files/replay-file.js";
import { checkOutput, writeWhole } from "../files/write-whole.js";
import { report } from "../output/diagnostics.js";
import { printAll } from "../output/print.js";
import { type Heard, jsonReport, plainReport } from "../output/run-report.js";
import type { Arguments } from "../usage/command.js";
import { LARGEST_SEED, refuseWithReplay, wholeNumber } from "../usage/flag-values.js";
import { type KeyScript, parseKeyScript } from "../usage/key-script.js";

interface Plan {
  readonly frames: number;
  readonly every: number;
  readonly script: KeyScript;
  readonly json: boolean;
}

export default async function run(given: Arguments): Promise<number> {
  const { flags } = given;
  refuseWithReplay(given, ["seed", "keys"]);
  const frames = wholeNumber(given, "frames", 0);
  const every = wholeNumber(given, "every", 1) ?? Number.POSITIVE_INFINITY;
  const seed = wholeNumber(given, "seed", 0, LARGEST_SEED) ?? 1;
  const script = parseKeyScript(flags.get("keys") ?? "");
  const [replayPath, png, json] = [flags.get("replay"), flags.get("png"), flags.has("json")];
  if (frames === undefined && replayPath === undefined) throw new UsageError("run needs --frames N, or --replay FILE");

  const loaded = await openGame(given);
  if (!loaded) return 1;
  const replay = replayPath === undefined ? undefined : readReplay(replayPath, loaded.definition);
  if (png !== undefined) checkOutput(png, [...loaded.files, ...(replayPath ? [replayPath] : [])]);
  const paint = png === undefined ? undefined : await (await import("../output/png.js")).loadPainter();

  const faults: Diagnostic[] = [];
  try {
    const game = createGame(loaded.definition, replay ? { replay } : { seed });
    game.watch((event) => {
      if (event.type === "fault") faults.push(event.diagnostic);
    });
    await printAll(reports(game, { frames: frames ?? replay?.frames ?? 0, every, script, json }));
    if (png !== undefined && paint) writeWhole(png, paint(game.draw()));
    if (!json) await printAll((await import("../output/object-table.js")).objectTable(game));
    return 0;
  } catch (error) {
    if (!(error instanceof PlayError)) throw error;
    faults.push(error.diagnostic);
    return 1;
  } finally {
    report(faults, loaded.sources);
  }
}

function* reports(game: Game, { frames, every, script, json }: Plan): Generator<string> {
  let sounds: Heard[] = [];
  for (let frame = 1; frame <= frames; frame++) {
    for (const event of script.get(frame) ?? []) send(game, event);
    game.step();
    if (json) for (const { name } of game.sounds) sounds.push({ frame, name });
    if (frame % every !== 0 || frame === frames) continue;
    yield* json ? jsonReport(game, sounds) : plainReport(game);
    sounds = [];
  }
  yield* json ? jsonReport(game, sounds) : plainReport(game);
}

function send(game: Game, event: InputEvent): void {
  if (event.type === "point") game.point(event.x, event.y);
  else game[event.type](event.key);
}
