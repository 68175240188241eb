// Bundles the parser and the sniffer into the loader: sax declares a newer Node than it needs, and the sniffer would
// bring the tables of every legacy encoding with it. The types come from tsc.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** The loader parses with `strictEntities`, which never reads sax's table of HTML's entities. */
const xmlEntitiesOnly = {
  name: "xml-entities-only",
  setup(bundler) {
    bundler.onLoad({ filter: /sax.dist.esm.entities\.js$/ }, () => ({
      contents: `export const XML_ENTITIES = { amp: "&", gt: ">", lt: "<", quot: '"', apos: "'" }, ENTITIES = XML_ENTITIES;`,
    }));
  },
};

const { metafile } = await build({
  entryPoints: ["src/index.ts", "src/node.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  target: "es2023",
  external: [...Object.keys(dependencies), "node:*"],
  alias: {
    "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-lite.js",
    // From source, where its enums become plain numbers.
    "encoding-sniffer/sniffer": "./node_modules/encoding-sniffer/src/sniffer.ts",
    // Only the parser, without the stream around it.
    sax: "./node_modules/sax/dist/esm/parser.js",
  },
  plugins: [xmlEntitiesOnly],
  metafile: true,
  logLevel: "warning",
});

// Chunks are named by their content, so those of an earlier build would pile up.
for (const name of readdirSync("dist")) {
  if (name.endsWith(".js") && !(`dist/${name}` in metafile.outputs)) rmSync(`dist/${name}`);
}

const licences = Object.keys(devDependencies).flatMap((name) =>
  readdirSync(`node_modules/${name}`)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`),
);
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));
