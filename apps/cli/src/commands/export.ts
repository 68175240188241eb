import { statSync } from "node:fs";
import { markControls } from "@tagcade/model";
import { pageOf } from "@tagcade/player";
import { Failure, UsageError } from "../errors/failure.js";
import { formatOf } from "../export/format-of.js";
import { type Opened, openFile } from "../files/open-file.js";
import { tryPlugins } from "../files/start-plugins.js";
import { checkOutput, writeWhole } from "../files/write-whole.js";
import { report } from "../output/diagnostics.js";
import { print } from "../output/print.js";
import { selfContainedCode } from "../plugins/self-contained.js";
import type { Arguments } from "../usage/command.js";
import { refuseOtherKind } from "../usage/flag-values.js";

export default async function exportPage(given: Arguments): Promise<number> {
  const path = given.flags.get("output");
  if (path === undefined) throw new UsageError("export needs -o FILE.html, or -o FILE.glb");
  if (formatOf(path, given) === "model") return (await import("../export/export-model.js")).exportModel(given, path);
  const renderer = given.flags.get("renderer") ?? "canvas";
  if (renderer !== "canvas" && renderer !== "three")
    throw new UsageError(`--renderer takes canvas, or three for a world, not "${renderer}"`);
  const opened = await openFile(given);
  if (!opened) return 1;
  refuseOtherKind(given, opened.definition);
  checkOutput(path, opened.files);
  const refused = tryPlugins(opened);
  report(refused, opened.sources);
  if (refused.length > 0) return 1;

  const page = await pageFor(opened, renderer === "three");
  await writeWhole(path, page);
  const size = Math.ceil(Buffer.byteLength(page) / 1000);
  await print(markControls(`Wrote ${path}, ${size} kB. Open it in a browser; it needs no network.`));
  return 0;
}

async function pageFor({ definition, pluginFiles, pictureFiles, files }: Opened, isInDepth: boolean): Promise<string> {
  const plugins = await Promise.all(pluginFiles.map(selfContainedCode));
  try {
    if (isInDepth && definition.kind === "world")
      return (await import("@tagcade/player/depth-page")).depthPageOf(definition, { plugins, pictureFiles });
    return pageOf(definition, { plugins, pictureFiles });
  } catch (error) {
    throw error instanceof RangeError ? new Failure(`cannot export: ${error.message}; ${largestOf(files)}`) : error;
  }
}

function largestOf(files: readonly string[]): string {
  const sized = files.map((file) => ({ file, size: statSync(file, { throwIfNoEntry: false })?.size ?? 0 }));
  const { file, size } = sized.reduce((most, next) => (next.size > most.size ? next : most));
  return `its largest file is "${file}", of ${Math.ceil(size / 1000).toLocaleString("en")} kB`;
}
