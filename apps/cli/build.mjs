import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const bundle = (options) =>
  build({ bundle: true, minify: true, target: "es2023", metafile: true, logLevel: "warning", ...options });
const forNode = { platform: "node", format: "cjs" };

rmSync("dist", { recursive: true, force: true });

const bundles = await Promise.all([
  bundle({ ...forNode, entryPoints: ["src/launch/tagcade.ts", "src/launch/warm.ts"], outdir: "dist", minify: false }),
  // What `import()` names is run only when it is asked for, so one command does not pay for the others.
  bundle({
    ...forNode,
    entryPoints: ["src/main.ts"],
    outfile: "dist/program.js",
    alias: { "libxml2-wasm": "./src/launch/wasm-bridge.ts" },
    define: { VERSION: JSON.stringify(manifest.version), "import.meta.url": "programUrl" },
    // The optional dependencies are then reached by `require`.
    supported: { "dynamic-import": false },
    // A package that is split into chunks imports some only for their order.
    logOverride: { "ignored-bare-import": "silent" },
  }),
  bundle({
    stdin: { contents: 'export * from "libxml2-wasm";', resolveDir: realpathSync("node_modules/@tagcade/schema") },
    outfile: "dist/libxml2.mjs",
    platform: "node",
    format: "esm",
  }),
  bundle({ entryPoints: ["src/page/page.ts"], outdir: "dist/assets", format: "esm" }),
]);
// The launcher reads the program as Latin-1. esbuild escapes all but what is in a regular expression.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync("dist/program.js", readFileSync("dist/program.js", "utf8").replace(/[\u0080-\uffff]/g, escaped));
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/tagcade.js", 0o755);

cpSync("assets", "dist/assets", { recursive: true });
for (const asset of ["@tagcade/schema/tagcade.xsd", "@tagcade/player/page.html", "@tagcade/player/page.css"]) {
  cpSync(fileURLToPath(import.meta.resolve(asset)), join("dist/assets", basename(asset)));
}
const games = "node_modules/@tagcade/games";
// Games include other files, so all goes in but what only serves to develop them.
const forDevelopers = /^(\..*|node_modules|dist|test|scripts|replays|package\.json|tsconfig\.json|.*\.md)$/;
for (const name of readdirSync(games).filter((name) => !forDevelopers.test(name))) {
  cpSync(join(games, name), join("dist/games", name), { recursive: true });
}

execFileSync(process.execPath, ["dist/warm.js", "assets/starter.xml", "frogger"]);
rmSync("dist/warm.js");

const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const bundled = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const licences = [...bundled].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8")}`),
);
// The loader's own bundle has libraries in it, which are no inputs of ours.
licences.push(readFileSync("node_modules/@tagcade/loader/dist/LICENSES.txt", "utf8"));
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));
