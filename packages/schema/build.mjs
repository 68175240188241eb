import { build } from "esbuild";

// Bundled to take in the XSD, and to give the sniffer the small build of the decoder.
await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2023",
  loader: { ".xsd": "text" },
  alias: { "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-lite.js" },
  external: ["libxml2-wasm", "@exodus/bytes/encoding-lite.js"],
});
