// Bundles the libraries that cannot be dependencies: sax declares a newer Node than it needs, jpeg-js is patched, the
// sniffer is given a smaller import, and of talisman one small file is needed. The types come from tsc.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** The sniffer needs only the names of encodings, and would bring the tables of all of them into every page. */
const lightSniffer = {
  name: "light-sniffer",
  setup(bundler) {
    bundler.onResolve({ filter: /^@exodus\/bytes\/encoding\.js$/ }, ({ importer }) =>
      importer.includes("encoding-sniffer") ? { path: "@exodus/bytes/encoding-lite.js", external: true } : undefined,
    );
  },
};

/** sax's stream is not used, and merely defining it makes Node load all its own streams. `sax/raw` has it in a file apart. */
const saxParserAlone = {
  name: "sax-parser-alone",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/stream\.js$/ }, ({ path, resolveDir }) =>
      /[/\\]sax[/\\]dist/.test(resolveDir) ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    );
  },
};

const { metafile } = await build({
  entryPoints: ["src/index.ts", "src/node.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  mainFields: ["main"],
  target: "es2023",
  external: [...Object.keys(dependencies), "node:*"],
  alias: { sax: "sax/raw" },
  plugins: [lightSniffer, saxParserAlone],
  metafile: true,
  logLevel: "warning",
});

// Chunks are named by their content, so those of an earlier build would pile up.
const written = Object.keys(metafile.outputs);
for (const name of readdirSync("dist")) {
  if (name.endsWith(".js") && !written.includes(`dist/${name}`)) rmSync(`dist/${name}`);
}

const licences = Object.keys(devDependencies).flatMap((name) =>
  readdirSync(`node_modules/${name}`)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`),
);
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));
