import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/**
 * All of a package's main entry as a browser would get it: minified, and split where it imports on demand.
 * Each file is `{ name, text, gzipped, inputs }`. `atOnce` has those that load with the entry, which is first.
 */
export async function browserBundle(name, folder) {
  const { metafile, outputFiles } = await build({
    // A reader is its package's default export.
    stdin: {
      contents: `export * from "${name}"; import * as all from "${name}"; export default all.default;`,
      resolveDir: folder,
    },
    outdir: "unwritten",
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    // libxml2-wasm imports these only under Node.
    external: name === "@tagcade/schema" ? ["module", "node:module"] : [],
    metafile: true,
    write: false,
    logLevel: "error",
  });
  const reached = new Set(["unwritten/stdin.mjs"]);
  for (const path of reached) {
    for (const next of metafile.outputs[path].imports) if (next.kind === "import-statement") reached.add(next.path);
  }
  const fileAt = (path) => {
    const { text } = outputFiles.find((file) => basename(file.path) === basename(path));
    const inputs = Object.keys(metafile.outputs[path].inputs);
    return { name: basename(path), text, gzipped: gzipSync(text, { level: 9 }).length, inputs };
  };
  const others = Object.keys(metafile.outputs).filter((path) => !reached.has(path));
  return { atOnce: [...reached].map(fileAt), onDemand: others.map(fileAt) };
}

export const gzippedSize = (files) => files.reduce((sum, { gzipped }) => sum + gzipped, 0);
