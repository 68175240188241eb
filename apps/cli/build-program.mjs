// Builds the program as CommonJS, which Node loads much sooner than ES modules. Node scans all of a file that it loads, so
// what `import()` names is a piece of its own. esbuild splits only ES modules, so a second pass converts the pieces.
import { basename } from "node:path";

const TERMINAL = "@tagcade/renderer-terminal";

/** The explorer starts its threads from a file of this name beside its own. */
const EXPLORE_WORKER = { in: "node_modules/@tagcade/explore/dist/explore-worker.js", out: "explore-worker" };

/** Each file costs time too, so all the pieces that `run` needs are joined in this one. Most commands need the same. */
const JOINED = "engine.js";
const RUN = "src/commands/run.ts";

/** `cell-width.ts` cannot wait for an `import()`, and esbuild does not split at a `require`. */
const requireTerminal = {
  name: "require-terminal",
  setup(bundler) {
    bundler.onResolve({ filter: /^@tagcade\// }, ({ path, kind }) =>
      path === TERMINAL && kind === "require-call" ? { path: "./terminal.js", external: true } : undefined,
    );
  },
};

/** The names of `run`'s piece and of all that it imports at once. */
function piecesOfRun({ outputs }) {
  const paths = new Set(Object.keys(outputs).filter((path) => outputs[path].entryPoint === RUN));
  for (const path of paths) {
    for (const { path: imported, kind, external } of outputs[path].imports)
      if (kind === "import-statement" && !external) paths.add(imported);
  }
  return [...paths].map((path) => basename(path));
}

/** Makes each import of a piece a `require` of the file that holds it. Those in `inside` are bundled. */
function linkPieces(pieces, joined, inside) {
  const exportsOf = (name) =>
    joined.includes(name)
      ? `Object.defineProperty(require("./${JOINED}").piece${joined.indexOf(name)}, "__esModule", { value: true })`
      : `require("./${name}")`;
  return {
    name: "link-pieces",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, kind }) => {
        const name = path.replace(/^\.\//, "");
        const isLinked = pieces.has(name) && kind !== "require-call";
        return isLinked ? { path: name, namespace: "piece" } : { path, external: true };
      });
      bundler.onLoad({ filter: /./, namespace: "piece" }, ({ path }) => ({
        contents: inside.includes(path) ? pieces.get(path) : `module.exports = ${exportsOf(path)};`,
      }));
    },
  };
}

/** Writes `dist/tagcade.js` and its pieces. Gives the result of the first pass, which knows the inputs. */
export async function buildProgram(bundle, version) {
  // A package that is split into chunks imports some only for their order.
  const logOverride = { "ignored-bare-import": "silent" };
  const split = await bundle({
    entryPoints: ["src/tagcade.ts", { in: TERMINAL, out: "terminal" }, EXPLORE_WORKER],
    plugins: [requireTerminal],
    outdir: "dist",
    write: false,
    splitting: true,
    platform: "node",
    format: "esm",
    // libxml2-wasm awaits at its top level, which CommonJS cannot, so it is a module of its own.
    alias: { "libxml2-wasm": "./libxml2.mjs", "libxml2-wasm/lib/libxml2.mjs": "./libxml2.mjs" },
    external: ["./libxml2.mjs"],
    define: { VERSION: JSON.stringify(version) },
    logOverride,
  });
  const pieces = new Map(split.outputFiles.map(({ path, text }) => [basename(path), text]));
  const joined = piecesOfRun(split.metafile);
  const write = (name, contents, inside = []) =>
    bundle({
      stdin: { contents },
      outfile: `dist/${name}`,
      plugins: [linkPieces(pieces, joined, inside)],
      platform: "node",
      format: "cjs",
      define: { "import.meta.url": "programUrl" },
      banner: { js: '"use strict";const programUrl = require("node:url").pathToFileURL(__filename).href;' },
      logOverride,
    });
  await Promise.all([
    write(JOINED, joined.map((name, index) => `export * as piece${index} from "./${name}";`).join("\n"), joined),
    ...[...pieces].filter(([name]) => !joined.includes(name)).map(([name, text]) => write(name, text)),
  ]);
  return split;
}
