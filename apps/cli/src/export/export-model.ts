import { createWorld, PlayError } from "@tagcade/core";
import { writeGlb } from "@tagcade/gltf/write";
import { markControls } from "@tagcade/model";
import { Failure, UsageError } from "../errors/failure.js";
import { openFile } from "../files/open-file.js";
import { startWith } from "../files/start-plugins.js";
import { checkOutput, writeWhole } from "../files/write-whole.js";
import { report } from "../output/diagnostics.js";
import { print } from "../output/print.js";
import { startSending } from "../run/world-runner.js";
import type { Arguments } from "../usage/command.js";
import { LARGEST_SEED, wholeNumber } from "../usage/flag-values.js";
import { parseTimedMessage } from "../usage/timed-messages.js";

/** Runs a world, and writes it as glTF. */
export async function exportModel(given: Arguments, path: string): Promise<number> {
  const frames = wholeNumber(given, "frames", 0);
  const seed = wholeNumber(given, "seed", 0, LARGEST_SEED) ?? 1;
  const messages = (given.lists.get("send") ?? []).map(parseTimedMessage);
  if (given.flags.has("renderer")) throw new UsageError("--renderer is for a page, and a .glb file has none");
  const opened = await openFile(given);
  if (!opened) return 1;
  const { definition } = opened;
  if (!("parts" in definition))
    throw new UsageError(`a .glb file is for worlds, and ${given.operand} is a game`, "Export a game as FILE.html.");
  if (frames === undefined) throw new UsageError("a .glb file needs --frames N", "For a still world, give --frames 0.");
  checkOutput(path, opened.files);

  try {
    const { world, step } = startWith(opened, (plugins) =>
      startSending(() => createWorld(definition, { seed, plugins }), messages),
    );
    const bytes = await writeGlb(frames, (frame) => {
      if (frame > 0) step();
      return world.drawInDepth();
    });
    await writeWhole(path, bytes);
    await print(markControls(`Wrote ${path}, ${Math.ceil(bytes.length / 1000)} kB, with frames 0 to ${frames}.`));
    return 0;
  } catch (error) {
    if (error instanceof RangeError) throw new Failure(`cannot export: ${error.message}`);
    if (!(error instanceof PlayError)) throw error;
    report([error.diagnostic], opened.sources);
    return 1;
  }
}
