import { readFileSync, realpathSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Plugin } from "@tagcade/model";
import { Failure, reasonOf, UsageError } from "../errors/failure.js";
import { didYouMean } from "../usage/did-you-mean.js";

const LISTS = ["builders", "behaviours", "verbs"];

/** A module that exports a plug-in. */
export interface PluginFile {
  readonly path: string;
  /** Its text as it was imported, for a page to import in turn. */
  readonly code: string;
  readonly plugin: Plugin;
}

/** Imports each file once. A plug-in that is given stands in for a shipped one of the same name. */
export async function importPlugins(given: readonly string[], shipped: readonly string[]): Promise<PluginFile[]> {
  const files: PluginFile[] = [];
  for (const path of [...given, ...shipped]) {
    const file = await importPlugin(path);
    const namesake = files.find(({ plugin }) => plugin.name === file.plugin.name);
    if (!namesake) files.push(file);
    else if (namesake.plugin !== file.plugin && given.includes(path)) {
      throw new Failure(`the plug-ins ${namesake.path} and ${path} are both named "${file.plugin.name}"`);
    }
  }
  return files;
}

async function importPlugin(path: string): Promise<PluginFile> {
  if (path === "") throw new UsageError("--plugin needs a value: --plugin FILE.mjs");
  const refusal = (reason: string, hint?: string): Failure =>
    new Failure(`cannot load the plug-in ${path}: ${reason}`, hint);
  let code: string;
  try {
    if (!statSync(path).isFile()) throw new Error("it is not a plain file");
    if (!/\.[cm]?js$/.test(path)) throw new Error("it must be a JavaScript module, with a name that ends in .mjs");
    code = readFileSync(path, "utf8");
  } catch (error) {
    throw refusal(reasonOf(error));
  }
  // Slow to load, and most commands have no plug-in.
  const { createHash } = await import("node:crypto");
  // Node keeps a module for ever under its URL, and --watch needs the one that was saved last.
  const url = `${pathToFileURL(realpathSync(path))}?${createHash("sha256").update(code).digest("hex").slice(0, 16)}`;
  const { default: plugin } = await importOrStall(url).catch((error: unknown) => {
    const [reason = ""] = String(error).split("\n");
    const [, line] = /^:(\d+)/.exec(String((error as Error | undefined)?.stack).split(url)[1] ?? "") ?? [];
    if (line) throw refusal(`on line ${line}, ${reason}`);
    throw refusal(reason, error instanceof SyntaxError ? '"node --check" on the file shows the line.' : undefined);
  });
  const flaw = flawIn(plugin);
  if (flaw) throw refusal(flaw, "A plug-in's file has: export default { name, builders?, behaviours?, verbs? }");
  return { path, code, plugin: plugin as Plugin };
}

/** A module that waits for ever would otherwise end the process in silence, once nothing else is left to do. */
function importOrStall(url: string): Promise<{ readonly default?: unknown }> {
  return new Promise((resolve, reject) => {
    const onStall = (): void => reject("it awaits something that never comes");
    process.once("beforeExit", onStall);
    import(url).then(resolve, reject).finally(() => process.off("beforeExit", onStall));
  });
}

/** Says what keeps a module's default export from being a plug-in. The loader checks what is in its lists. */
function flawIn(plugin: unknown): string | undefined {
  if (plugin === undefined) return "it has no default export";
  if (typeof plugin !== "object" || plugin === null || Array.isArray(plugin))
    return "its default export is not an object";
  if (!("name" in plugin) || typeof plugin.name !== "string" || plugin.name === "") return 'it has no "name"';
  for (const [key, value] of Object.entries(plugin)) {
    const guess = LISTS.includes(key) || !Array.isArray(value) ? "" : didYouMean(key, LISTS);
    if (guess) return `a plug-in has no "${key}"${guess}`;
  }
  return undefined;
}
