import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import type { main } from "../main.js";

/** V8's bytecode for the program, made by the build. It fits only the Node that made it. */
export const CACHE = join(__dirname, `program-${process.version}-${process.platform}-${process.arch}.cache`);

/** Slow to load, and seldom called. The program must import only named members of these. */
const SLOW_MODULES = ["node:crypto"];

function requireOnUse(name: string): unknown {
  return SLOW_MODULES.includes(name) ? new Proxy({}, { get: (_, member) => require(name)[member] }) : require(name);
}

/**
 * Compiles `program.js`, the bundle of `main.ts`. Compiling is half the time of a short run, and in Node 20 only a
 * `Script` can take cached bytecode. With no cache, or one that V8 turns down, the program just starts more slowly.
 */
export function loadProgram(): { readonly script: Script; readonly main: typeof main } {
  const filename = join(__dirname, "program.js");
  // The build leaves only ASCII in it, which needs no decoding.
  const source = `(function (module, require, programUrl, importModule) {${readFileSync(filename, "latin1")}\n})`;
  const script = new Script(source, { filename, cachedData: existsSync(CACHE) ? readFileSync(CACHE) : undefined });
  const program = { exports: {} as { main: typeof main } };
  const url = pathToFileURL(filename);
  script.runInThisContext()(program, requireOnUse, url, (path: string) => import(new URL(path, url).href));
  return { script, main: program.exports.main };
}
