import { build } from "esbuild";

/** The sniffer needs only the names of encodings, and would bring the tables of all of them into every page. */
const lightSniffer = {
  name: "light-sniffer",
  setup(bundler) {
    bundler.onResolve({ filter: /^@exodus\/bytes\/encoding\.js$/ }, ({ importer }) =>
      importer.includes("encoding-sniffer") ? { path: "@exodus/bytes/encoding-lite.js", external: true } : undefined,
    );
  },
};

// Bundled to take in the XSD, the sniffer and sax, which declares a newer Node than it needs.
await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2023",
  loader: { ".xsd": "text" },
  external: ["libxml2-wasm", "@exodus/bytes"],
  plugins: [lightSniffer],
});
