// Bundled to take in sax and the sniffer, which declare a newer Node than they need. The types come from tsc.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2023",
  external: Object.keys(dependencies),
  logLevel: "warning",
});
const notices = ["sax/LICENSE.md", "encoding-sniffer/LICENSE"].map(
  (path) => `${path.split("/")[0]}\n\n${readFileSync(`node_modules/${path}`, "utf8")}`,
);
writeFileSync("dist/LICENSES.txt", notices.join("\n"));
