// Bundles the parser and the sniffer into the loader: sax declares a newer Node than it needs, and the sniffer would
// bring the tables of every legacy encoding with it. The types come from tsc.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const { metafile } = await build({
  entryPoints: ["src/index.ts", "src/node.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  target: "es2023",
  external: [...Object.keys(dependencies), "node:*"],
  alias: { "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-lite.js", sax: "sax/raw" },
  metafile: true,
  logLevel: "warning",
});

// Chunks are named by their content, so those of an earlier build would pile up.
for (const name of readdirSync("dist")) {
  if (name.endsWith(".js") && !(`dist/${name}` in metafile.outputs)) rmSync(`dist/${name}`);
}
