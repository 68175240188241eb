// Bundles the glTF library, whose own file imports `node:fs` for a part that is not used here. As a dependency, it would stop
// a bundler that builds for browsers. The types come from tsc.
import { readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const LIBRARY = "@gltf-transform/core";
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist/chunks", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/index.ts", "src/write/index.ts"],
  outdir: "dist",
  chunkNames: "chunks/[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2023",
  minifySyntax: true,
  external: [...Object.keys(dependencies), "node:*"],
  metafile: true,
  logLevel: "warning",
});
const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
if (imports.some(({ path }) => path.startsWith("node:"))) throw new Error("the bundle would not run in browsers");

const library = realpathSync(join("node_modules", LIBRARY));
const licences = [library, join(library, "../../property-graph")].flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${folder === library ? LIBRARY : basename(folder)}\n\n${readFileSync(join(folder, file), "utf8")}`),
);
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));
