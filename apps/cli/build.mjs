import { chmodSync, cpSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const bundle = (options) =>
  build({ bundle: true, minify: true, target: "es2023", metafile: true, logLevel: "warning", ...options });

/** Large, and needed by only some commands. Node scans all of a file that it loads, so each has one of its own. */
const APART = {
  "@exodus/bytes/encoding.js": "encodings",
  "@tagcade/player": "player",
  "@tagcade/renderer-canvas": "canvas",
  "@tagcade/renderer-terminal": "terminal",
  "@tagcade/renderer-terminal/node": "terminal-node",
  "@tagcade/schema": "schema",
  "es-module-lexer": "lexer",
  "fast-png": "png",
  ws: "ws",
};
const keepApart = {
  name: "keep-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      kind !== "entry-point" && Object.hasOwn(APART, path)
        ? { path: `./${APART[path]}.js`, external: true }
        : undefined,
    );
  },
};

rmSync("dist", { recursive: true, force: true });

const bundles = await Promise.all([
  // What `import()` names is run only when it is asked for, so one command does not pay for the others.
  bundle({
    entryPoints: ["src/tagcade.ts", ...Object.entries(APART).map(([library, out]) => ({ in: library, out }))],
    plugins: [keepApart],
    // Two of those are the loader's dependencies.
    nodePaths: ["node_modules/@tagcade/loader/node_modules"],
    outdir: "dist",
    platform: "node",
    format: "cjs",
    // libxml2-wasm awaits at its top level, which CommonJS cannot, so it is a module of its own.
    alias: { "libxml2-wasm": "./libxml2.mjs", "libxml2-wasm/lib/libxml2.mjs": "./libxml2.mjs" },
    external: ["./libxml2.mjs"],
    define: { VERSION: JSON.stringify(manifest.version), "import.meta.url": "programUrl" },
    banner: { js: '"use strict";const programUrl = require("node:url").pathToFileURL(__filename).href;' },
    // A package that is split into chunks imports some only for their order.
    logOverride: { "ignored-bare-import": "silent" },
  }),
  bundle({
    stdin: {
      contents: 'export * from "libxml2-wasm"; export { XmlErrorStruct } from "libxml2-wasm/lib/libxml2.mjs";',
      resolveDir: realpathSync("node_modules/@tagcade/schema"),
    },
    outfile: "dist/libxml2.mjs",
    platform: "node",
    format: "esm",
  }),
  bundle({ entryPoints: ["src/page/page.ts"], outdir: "dist/assets", format: "esm" }),
]);
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/tagcade.js", 0o755);

cpSync("assets", "dist/assets", { recursive: true });
for (const asset of ["schema/tagcade.xsd", "schema/tagcade-short.xsd", "player/page.html", "player/page.css"]) {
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
// The loader's own bundle has libraries in it, which are no inputs of ours.
licences.push(readFileSync("node_modules/@tagcade/loader/dist/LICENSES.txt", "utf8"));
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));
