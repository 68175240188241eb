// A bundler drops a function that nobody calls, but not a method, nor a branch for an option that nobody sets. This
// takes those out of the libraries that the loader bundles. Their versions are exact, a cut that no longer fits fails
// the build, and a test holds what is left to the whole library.
import { readFileSync, realpathSync } from "node:fs";
import { transformSync } from "esbuild";

/** What is always so in sax, given the options in `xml/parse.ts`, and one `write` of text that has no `\r`. */
const SAX_FACTS = {
  "this.strict": true,
  "this.noscript": true,
  "this.#unquoted": true,
  "this.#trackPosition": true,
  "this.opt.strictEntities": true,
  "this.#xmlns": false,
  "this.#locations": false,
  "this.#textopts": false,
  "this.opt.multipleDocuments": false,
  "this.opt.unparsedEntities": false,
  "this.encoding": null,
  "this.#decoder || this.#firstBytes": false,
  "chunk instanceof Uint8Array": false,
  "chunk.includes('\\r')": false,
  "this.#nextCRLF < i - 1": false,
  "this.#received >= this.#bufferCheck": false,
  "this.#script !== ''": false,
  "this.#sawCR": false,
};

/** Counting lines, which the loader does itself; namespaces; HTML's scripts; getting ready for a second file. */
const SAX_CHORES = /this\.#(?:countLines|countLater|qualifiedAttrib|readScript|reset)\((?:[^()]|\([^()]*\))*\)/g;

/** With `strictEntities`, sax never reads its table of HTML's entities. */
const XML_ENTITIES = `const XML_ENTITIES = { amp: "&", gt: ">", lt: "<", quot: '"', apos: "'" };`;

/** The sniffer's states that read a byte-order mark or an XML declaration. The others look for HTML's `<meta>`. */
const HTML_STATE = /^( +)case State\.(?!Begin|BOM|UTF16|XML)\w+: \{$.*?^\1\}$/gms;

/** A method or a private field, as esbuild lays a class out. */
const MEMBER = /^ {2}(#?\w+)(?:\(.*\) \{\n(?: {3}.*\n)* {2}\}|(?<=#\w+)(?: = .*)?;)\n/gm;

function cut(code, pattern, replacement) {
  const rest = code.replace(pattern, replacement);
  if (rest === code) throw new Error(`A bundled library has changed, and no longer holds ${pattern}`);
  return rest;
}

/** Puts its value wherever an expression is read. */
function assume(code, facts) {
  return Object.entries(facts).reduce((rest, [expression, value]) => {
    const read = new RegExp(`${expression.replace(/[\\|.()]/g, "\\$&")}(?!\\w| = )`, "g");
    return cut(rest, read, String(value));
  }, code);
}

/** Drops dead branches, then the methods that match `internal` and the private fields that are no longer used. */
function sweep(source, loader, internal) {
  const { code } = transformSync(source, { loader, minifySyntax: true, target: "es2023" });
  const used = new Set(code.match(/(?<=this\.)#?\w+/g));
  const rest = code.replace(MEMBER, (member, name) => (internal.test(name) && !used.has(name) ? "" : member));
  return rest === source ? rest : sweep(rest, "js", internal);
}

function trimSax(source) {
  // With no import above them, esbuild writes the constants in where they are used.
  let code = cut(cut(source, /^import .*$/m, ""), "const xmlEntityValues", `${XML_ENTITIES}\n$&`);
  code = cut(code, /= caseChanger\(/g, "= /* @__PURE__ */ caseChanger(");
  code = cut(code, SAX_CHORES, "true");
  return sweep(assume(code, SAX_FACTS), "js", /^#/);
}

function trimSniffer(source) {
  const code = cut(cut(source, HTML_STATE, ""), "this.stateBeforeTagName(c);", "");
  return sweep(code, "ts", /^(?!constructor|write)/);
}

const TRIMS = [
  [/sax.dist.esm.parser\.js$/, trimSax],
  [/encoding-sniffer.src.sniffer\.ts$/, trimSniffer],
  [/get-east-asian-width.index\.js$/, (source) => cut(source, "|| (ambiguousAsWide && isAmbiguous(codePoint))", "")],
];

/** The parser without the stream around it, and the sniffer's source, where its states still have names. */
const ENTRIES = { sax: "sax/dist/esm/parser.js", "encoding-sniffer/sniffer": "encoding-sniffer/src/sniffer.ts" };

/** An esbuild plug-in. */
export const trimLibraries = {
  name: "trim-libraries",
  setup(bundler) {
    bundler.onResolve({ filter: /^(sax|encoding-sniffer\/sniffer)$/ }, ({ path }) => ({
      path: realpathSync(new URL(`node_modules/${ENTRIES[path]}`, import.meta.url)),
    }));
    for (const [filter, trim] of TRIMS) {
      bundler.onLoad({ filter }, ({ path }) => ({ contents: trim(readFileSync(path, "utf8")) }));
    }
  },
};
