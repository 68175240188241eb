import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { format } from "@tagcade/format";
import { LoadError } from "@tagcade/loader";
import { markControls } from "@tagcade/model";
import { isPuppetFile } from "@tagcade/readers";
import { Failure, reasonOf, UsageError } from "../errors/failure.js";
import { forLoader, type Opened, tryLoad } from "../files/open-file.js";
import { supplySchema } from "../files/supply-schema.js";
import { checkOutput, writeWhole } from "../files/write-whole.js";
import { report } from "../output/diagnostics.js";
import { print } from "../output/print.js";
import { importPlugins } from "../plugins/import-plugins.js";
import type { Arguments } from "../usage/command.js";

export default async function formatFiles(given: Arguments): Promise<number> {
  const paths = [...new Set(given.operands)];
  if (given.flags.has("output")) {
    if (given.flags.has("check")) throw new UsageError("--check writes nothing, so it takes no -o");
    if (paths.length > 1) throw new UsageError("-o names one file, so it takes one FILE to format");
  }
  let status = 0;
  for (const path of paths) {
    try {
      if (!(await formatFile(path, given))) status = 1;
    } catch (error) {
      if (error instanceof LoadError) report(error.diagnostics, error.sources);
      else if (error instanceof Failure && !(error instanceof UsageError) && paths.length > 1)
        console.error(markControls(`tagcade: error: ${error.message}`));
      else throw error;
      status = 1;
    }
  }
  return status;
}

/** False if it would change under `--check`. */
async function formatFile(path: string, given: Arguments): Promise<boolean> {
  const { flags } = given;
  requirePlainFile(path);
  const { files, pluginFiles } = await survey(path, given);
  if (isPuppetFile(path, forLoader(pluginFiles)))
    throw new Failure(`cannot format ${path}: it is another tool's file, and only XML has a shorter spelling`);
  const found = new Set(files.map((file) => resolve(file)));
  const root = flags.get("root");
  const { output, changed } = await format(read(path), {
    // A root and a path can be compared only if both are absolute.
    ...(root === undefined ? { path } : { path: resolve(path), root: resolve(root) }),
    plugins: forLoader(pluginFiles),
    exists: async (file) => found.has(resolve(file)),
    read: async (file) => (found.has(resolve(file)) ? read(file) : undefined),
  });

  const target = flags.get("output") ?? path;
  const isElsewhere = resolve(target) !== resolve(path);
  if (flags.has("check")) await print(markControls(`${path}: ${changed ? "would change" : "ok"}`));
  else if (!changed && !isElsewhere) await print(markControls(`${path}: unchanged`));
  else {
    checkOutput(
      target,
      files.filter((file) => file !== path),
    );
    await writeWhole(target, output);
    await print(markControls(`${path}: formatted${isElsewhere ? ` as ${target}` : ""}`));
    await supplySchema(target, output);
    if (files.length > 1 + pluginFiles.length && resolve(dirname(target)) !== resolve(dirname(path))) {
      console.error(markControls(`tagcade: ${target} is in another folder, and the paths in it are as they were`));
    }
  }
  return !(changed && flags.has("check"));
}

/** This load follows the rules of the disk. Those of the formatter may then read only the files that it found. */
async function survey(path: string, given: Arguments): Promise<Pick<Opened, "files" | "pluginFiles">> {
  const loaded = await tryLoad(path, given);
  if (!(loaded instanceof LoadError)) return { files: loaded.files, pluginFiles: loaded.pluginFiles };
  if (!isPart(loaded)) throw loaded;
  const pluginFiles = await importPlugins(given.lists.get("plugin") ?? [], []);
  return { files: [path, ...pluginFiles.map((file) => file.path)], pluginFiles };
}

function requirePlainFile(path: string): void {
  try {
    if (!statSync(path).isFile()) throw new Error("it is not a plain file");
  } catch (error) {
    throw new Failure(`cannot format ${path}: ${reasonOf(error)}`);
  }
}

function read(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Failure(`cannot read ${path}: ${reasonOf(error)}`);
  }
}

/** A `<part>` cannot be loaded by itself. Its root is then the one fault. */
function isPart({ diagnostics, sources }: LoadError): boolean {
  const [{ line = 1, column = 1 } = {}] = diagnostics.filter(({ code }) => code === "wrong-root");
  const [text = ""] = sources.values();
  return /^<part[\s/>]/.test(
    `${text
      .split("\n", line)
      .at(-1)
      ?.slice(column - 1)}\n`,
  );
}
