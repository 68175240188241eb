import { init, parse } from "es-module-lexer";
import { Failure } from "../errors/failure.js";
import type { PluginFile } from "./import-plugins.js";

/** How the lexer marks `import.meta`, which imports nothing. */
const META = -2;

/** A plug-in's text, if a page can run it with no other file. */
export async function selfContainedCode({ path, code }: PluginFile): Promise<string> {
  await init;
  const [imports, exports] = parse(code);
  const refusal = (reason: string): Failure =>
    new Failure(`cannot export the plug-in ${path}: ${reason}`, "Bundle it first: esbuild --bundle --format=esm");
  const first = imports.find(({ d: kind }) => kind !== META);
  if (first) {
    const line = code.slice(0, first.ss).split("\n").length;
    throw refusal(`on line ${line} it imports ${first.n ? `"${first.n}"` : "a module"}, which a page cannot`);
  }
  if (!exports.some(({ n: name }) => name === "default")) throw refusal('a page needs "export default", not CommonJS');
  return code;
}
