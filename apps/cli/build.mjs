import { chmodSync, cpSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildProgram } from "./build-program.mjs";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const bundle = (options) =>
  build({ bundle: true, minify: true, target: "es2023", metafile: true, logLevel: "warning", ...options });

rmSync("dist", { recursive: true, force: true });

const bundles = await Promise.all([
  buildProgram(bundle, manifest.version),
  bundle({
    stdin: {
      contents: 'export * from "libxml2-wasm"; export { XmlErrorStruct } from "libxml2-wasm/lib/libxml2.mjs";',
      resolveDir: realpathSync("node_modules/@tagcade/schema"),
    },
    outfile: "dist/libxml2.mjs",
    platform: "node",
    format: "esm",
  }),
  bundle({ entryPoints: ["src/page/page.ts", "src/page/depth.ts"], outdir: "dist/assets", format: "esm" }),
]);
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/tagcade.js", 0o755);

cpSync("assets", "dist/assets", { recursive: true });
for (const asset of [
  "schema/tagcade.xsd",
  "schema/tagcade-short.xsd",
  "schema/tagcade-world.xsd",
  "player/page.html",
  "player/page.css",
]) {
  cpSync(fileURLToPath(import.meta.resolve(`@tagcade/${asset}`)), join("dist/assets", basename(asset)));
}
const games = "node_modules/@tagcade/games";
// Games include other files, so all goes in but what only serves to develop them.
const forDevelopers = /^(\..*|node_modules|dist|test|scripts|replays|package\.json|tsconfig\.json|.*\.md)$/;
for (const name of readdirSync(games).filter((name) => !forDevelopers.test(name))) {
  cpSync(join(games, name), join("dist/games", name), { recursive: true });
}

const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const bundled = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const licences = [...bundled].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8")}`),
);
// These packages' own bundles have libraries in them, which are no inputs of ours.
for (const name of ["gltf", "loader", "tiled"])
  licences.push(readFileSync(`node_modules/@tagcade/${name}/dist/LICENSES.txt`, "utf8"));
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));
