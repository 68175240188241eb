// Bundles what cannot be a dependency: sax declares a newer Node than it needs, fzstd is patched, and the sniffer is
// given a smaller import. The types come from tsc.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** The sniffer needs only the names of encodings, and not their tables. */
const lightSniffer = {
  name: "light-sniffer",
  setup(bundler) {
    bundler.onResolve({ filter: /^@exodus\/bytes\/encoding\.js$/ }, ({ importer }) =>
      importer.includes("encoding-sniffer") ? { path: "@exodus/bytes/encoding-lite.js", external: true } : undefined,
    );
  },
};

await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2023",
  external: Object.keys(dependencies),
  plugins: [lightSniffer],
  logLevel: "warning",
});

const licences = Object.keys(devDependencies).flatMap((name) =>
  readdirSync(`node_modules/${name}`)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`),
);
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));
