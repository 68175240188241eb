// Bundled to take in sax, which declares a newer Node than it needs. The types come from tsc.
import { copyFileSync } from "node:fs";
import { build } from "esbuild";

await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2023",
  external: ["@tagcade/*"],
  logLevel: "warning",
});
copyFileSync("node_modules/sax/LICENSE.md", "dist/LICENSES.txt");
