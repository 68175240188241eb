// Shakes a bundle ahead of time for each of its exports, so that any set of them can be had later with no bundler.
import { transformSync } from "esbuild";
import { parseSync } from "vite";

const statementsOf = (code) => parseSync("page.js", code).program.body;

function namesIn(pattern) {
  if (pattern === null) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  const parts = pattern.properties ?? pattern.elements ?? [pattern.argument ?? pattern.left ?? pattern.value];
  return parts.flatMap(namesIn);
}

/** The smallest parts that a bundler keeps or drops. `keyword` is that of a variable's declaration. */
function partsOf(code, statements) {
  return statements
    .filter(({ type }) => type !== "ExportNamedDeclaration")
    .flatMap((statement) =>
      (statement.declarations ?? [statement]).map(({ id, init, start, end }) => ({
        keyword: statement.declarations && statement.kind,
        names: id ? namesIn(id) : [],
        code: code.slice(start, end),
        valueAt: init ? init.start - start : undefined,
      })),
    );
}

/** Our packages are free of side effects, which a bundler cannot tell of a table that is built by calls. */
function markPure({ keyword, code, valueAt }) {
  if (!keyword) return code;
  if (valueAt === undefined) return `${keyword} ${code}`;
  return `${keyword} ${code.slice(0, valueAt)}/* @__PURE__ */ (() => (${code.slice(valueAt)}))()`;
}

/** The top-level names that are left when `name` is the only export. */
function namesNeededBy(name, body, declared) {
  const { code } = transformSync(`${body};export{${name}}`, { format: "esm", treeShaking: true });
  const needed = partsOf(code, statementsOf(code)).flatMap(({ names }) => names);
  const renamed = needed.find((other) => !declared.has(other));
  if (renamed) throw new Error(`Shaking the page's script made up the name ${renamed}.`);
  return new Set(needed);
}

/** Joins neighbours that the same exports need, with one keyword for a run of variables. */
function joinParts(parts) {
  const pieces = [];
  parts.forEach(({ keyword, code, neededBy }, index) => {
    const isSame = String(pieces.at(-1)?.neededBy) === String(neededBy);
    if (!isSame) pieces.push({ code: "", neededBy });
    const piece = pieces.at(-1);
    if (!keyword) piece.code += /^(async )?function|^class|;$/.test(code) ? code : `${code};`;
    else if (isSame && parts[index - 1].keyword === keyword) piece.code = `${piece.code.slice(0, -1)},${code};`;
    else piece.code += `${keyword} ${code};`;
  });
  return pieces;
}

/** Drops the tables that no export needs. A minifier would keep their calls for the effect, and so put them in every page. */
export function dropUnused(script) {
  const statements = statementsOf(script);
  const { specifiers, start } = statements.at(-1);
  const parts = partsOf(script, statements);
  const declared = new Set(parts.flatMap((part) => part.names));
  const exported = specifiers.map(({ local }) => local.name).join();
  const needed = namesNeededBy(exported, parts.map(markPure).join(";"), declared);
  const kept = parts.filter(({ names }) => names.length === 0 || names.some((name) => needed.has(name)));
  return [...kept.map(({ keyword = "", code }) => `${keyword} ${code}`), script.slice(start)].join(";");
}

/** Cuts a minified ES module, which ends with its list of exports, into the `PIECES` and `NAMES` of `template.d.ts`. */
export function cutScript(script) {
  const statements = statementsOf(script);
  const { specifiers } = statements.at(-1);
  const names = Object.fromEntries(specifiers.map(({ exported, local }) => [exported.name, local.name]));
  const parts = partsOf(script, statements);
  const body = parts.map(markPure).join(";");
  const declared = new Set(parts.flatMap((part) => part.names));
  const needs = Object.entries(names).map(([name, local]) => ({
    name,
    needed: namesNeededBy(local, body, declared),
  }));
  // What declares nothing is there for its effect.
  const neededBy = (part) =>
    needs
      .filter(({ needed }) => part.names.length === 0 || part.names.some((one) => needed.has(one)))
      .map(({ name }) => name);
  return { names, pieces: joinParts(parts.map((part) => ({ ...part, neededBy: neededBy(part) }))) };
}
