// Folds the page's style and script into its HTML, and writes that as the module that `template.d.ts` declares.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { minifySync } from "vite";

async function minified(entry) {
  const options = { bundle: true, minify: true, format: "esm", target: "es2023", write: false, logLevel: "warning" };
  return (await build({ entryPoints: [entry], ...options })).outputFiles[0].text.trim();
}

const style = await minified("assets/page.css");
// A second minifier takes off another 3%, of a page that has a budget.
const { code: script, errors } = minifySync("page.js", await minified("src/page/standalone.ts"), { module: true });
if (errors.length > 0) throw new Error(errors[0].message);
if (/<!--|<\/script/i.test(script)) throw new Error("The page's script holds something that would move its end.");

const digest = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
// Plug-ins and the empty icon are data: URLs.
const policy = `default-src 'none'; script-src ${digest(script)} data:; style-src ${digest(style)}; img-src data:; base-uri 'none'; form-action 'none'`;

const SLOT = "\0";
const html = [
  ["<title>Tagcade", `<meta http-equiv="Content-Security-Policy" content="${policy}">\n    <title>${SLOT}`],
  ['<link rel="stylesheet" href="page.css">', `<style>${style}</style>`],
  ['<script type="module" src="page.js"></script>', `<script type="module">${script}</script>`],
  ["</body>", `  <script type="application/json" id="cargo">${SLOT}</script>\n  </body>`],
].reduce(
  (page, [before, after]) => {
    if (!page.includes(before)) throw new Error(`assets/page.html has no ${before}`);
    return page.replace(before, () => after);
  },
  readFileSync("assets/page.html", "utf8"),
);

writeFileSync("dist/export/template.js", `export const TEMPLATE = ${JSON.stringify(html.split(SLOT))};\n`);
