// Folds the page's style into its HTML, cuts its script into pieces, and writes both as the module that `template.d.ts` declares.
import { createHash } from "node:crypto";
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import * as lean from "@tagcade/core/lean";
import { build } from "esbuild";
import { minifySync } from "vite";
import { cutScript, dropUnused } from "./cut-script.mjs";

async function minified(input) {
  const options = { bundle: true, minify: true, format: "esm", target: "es2023", write: false, logLevel: "warning" };
  return (await build({ ...options, ...input })).outputFiles[0].text.trim();
}

function fitForPage(code) {
  if (/<!--|<\/script/i.test(code)) throw new Error("The page's script holds something that would move its end.");
  return code;
}

const style = await minified({ entryPoints: ["assets/page.css"] });

const features = Object.entries(lean).flatMap(([name, value]) => (typeof value === "object" ? [name] : []));
const contents = `export * from "./src/page/standalone.ts"; export { unpacker } from "./src/page/unpack.ts"; export { ${features} } from "@tagcade/core/lean"; export { setPixelText } from "@tagcade/model";`;
const bundle = await minified({ stdin: { contents, resolveDir: "." } });
// A second minifier takes off another 3%, of a page that has a budget.
const { code: script, errors } = minifySync("page.js", dropUnused(bundle), { module: true });
if (errors.length > 0) throw new Error(errors[0].message);
const { names, pieces } = cutScript(fitForPage(script));

/** jpeg-js is CommonJS, so its encoder would come too. */
const jpegDecoderAlone = {
  name: "jpeg-decoder-alone",
  setup(bundler) {
    bundler.onLoad({ filter: /jpeg-js[/\\]lib[/\\]encoder\.js$/ }, () => ({ contents: "" }));
  },
};

/** One of the loader's decoders, as an expression. Libraries run code as they load, so it cannot be cut like the rest. */
async function decoder(format, name, credit) {
  const code = await minified({
    stdin: {
      contents: `import { ${name} } from "./${format}.ts"; give(${name});`,
      resolveDir: realpathSync("node_modules/@tagcade/loader/src/pictures"),
    },
    plugins: [jpegDecoderAlone],
  });
  return fitForPage(`new Promise(give=>{/* ${credit} */${code}\n})`);
}

const decoders = {
  png: await decoder("png", "decodePng", "With fast-png, iobuffer and fflate (MIT)"),
  jpeg: await decoder("jpeg", "decodeJpeg", "With jpeg-js (BSD-3-Clause, Apache-2.0)"),
};

const depth = await minified({
  entryPoints: ["src/page/in-depth.ts"],
  format: "iife",
  globalName: "depth",
  legalComments: "none",
});
const inDepth = fitForPage(
  `(()=>{/* With three.js (MIT), copyright the three.js authors */${depth}\nreturn depth.inDepth})()`,
);
writeFileSync("dist/export/depth-script.js", `export const IN_DEPTH = ${JSON.stringify(inDepth)};\n`);

const SLOT = "\0";

const styleHash = createHash("sha256").update(style).digest("base64");
// Plug-ins and the empty icon are data: URLs.
const policy = `default-src 'none'; script-src 'sha256-${SLOT}' data:; style-src 'sha256-${styleHash}'; img-src data:; base-uri 'none'; form-action 'none'`;

const html = [
  ["<title>Tagcade", `<meta http-equiv="Content-Security-Policy" content="${policy}">\n    <title>${SLOT}`],
  ['<link rel="stylesheet" href="page.css">', `<style>${style}</style>`],
  ['<script type="module" src="page.js"></script>', `<script type="module">${SLOT}</script>`],
  ["</body>", `  <script type="application/json" id="data">${SLOT}</script>\n  </body>`],
].reduce(
  (page, [before, after]) => {
    if (!page.includes(before)) throw new Error(`assets/page.html has no ${before}`);
    return page.replace(before, () => after);
  },
  readFileSync("assets/page.html", "utf8"),
);

// Line breaks and indentation are for the reader of the source.
const unindented = html.replace(/>\n *</g, "><");

const constants = Object.entries({
  TEMPLATE: unindented.split(SLOT),
  PIECES: pieces,
  NAMES: names,
  DECODERS: decoders,
});
writeFileSync(
  "dist/export/template.js",
  constants.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`).join(""),
);
