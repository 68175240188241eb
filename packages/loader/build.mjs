// Bundles the libraries that read a file into the loader: sax declares a newer Node than it needs, and each holds much
// that the loader never uses. The types come from tsc.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { trimLibraries } from "./trim-libraries.mjs";

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** Leaves the choice between the two builds of `xml/decode.ts` to `imports` in package.json. */
const decodeByPlatform = {
  name: "decode-by-platform",
  setup(bundler) {
    bundler.onResolve({ filter: /xml.decode\.js$/ }, () => ({ path: "#decode", external: true }));
  },
};

const bundle = (options) =>
  build({
    outdir: "dist",
    bundle: true,
    format: "esm",
    platform: "neutral",
    target: "es2023",
    external: [...Object.keys(dependencies), "node:*"],
    plugins: [trimLibraries, decodeByPlatform],
    metafile: true,
    logLevel: "warning",
    ...options,
  });

const decodeWith = (decoder) => ({ "@exodus/bytes/encoding.js": decoder, "@exodus/bytes/encoding-lite.js": decoder });

const bundles = await Promise.all([
  bundle({ entryPoints: ["src/index.ts", "src/node.ts"], splitting: true }),
  // Node 20's own TextDecoder gets Windows-1252 wrong, so there the library brings its tables. A browser needs none.
  bundle({
    entryPoints: { "decode-node": "src/xml/decode.ts" },
    alias: decodeWith("./node_modules/@exodus/bytes/encoding-lite.js"),
  }),
  bundle({
    entryPoints: { "decode-browser": "src/xml/decode.ts" },
    alias: decodeWith("@exodus/bytes/encoding-browser.js"),
    platform: "browser",
  }),
]);

// Chunks are named by their content, so those of an earlier build would pile up.
const written = bundles.flatMap(({ metafile }) => Object.keys(metafile.outputs));
for (const name of readdirSync("dist")) {
  if (name.endsWith(".js") && !written.includes(`dist/${name}`)) rmSync(`dist/${name}`);
}

const licences = Object.keys(devDependencies).flatMap((name) =>
  readdirSync(`node_modules/${name}`)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`),
);
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));
