// Holds each package to what docs/architecture.md allows it.

import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, test } from "vitest";

const packages = fileURLToPath(new URL("../..", import.meta.url));

/** The one other package of ours that each may use. */
const ALLOWED: Record<string, string[]> = {
  model: [],
  schema: ["@tagcade/model"],
  loader: ["@tagcade/model"],
  core: ["@tagcade/model"],
  explore: ["@tagcade/core"],
  "renderer-canvas": ["@tagcade/model"],
  "renderer-terminal": ["@tagcade/model"],
};

/** These give the same result on every engine, so they use no library at all. */
const PURE = ["model", "core"];

const importsOf = (file: string) =>
  ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => fileName);

const sourcesOf = (name: string) =>
  readdirSync(join(packages, name, "src"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => join(packages, name, "src", path));

const follow = (file: string, specifier: string) => resolve(dirname(file), specifier).replace(/\.js$/, ".ts");

function isForbidden(name: string, file: string, specifier: string) {
  if (specifier.startsWith(".")) return !follow(file, specifier).startsWith(join(packages, name) + sep);
  return (specifier.startsWith("@tagcade/") || PURE.includes(name)) && !ALLOWED[name].includes(specifier);
}

test("every published package has a row", () => {
  expect(readdirSync(packages).filter((name) => !["consumers", "testing"].includes(name))).toEqual(
    Object.keys(ALLOWED).sort(),
  );
});

test("the check knows a forbidden import when it sees one", () => {
  const file = join(packages, "core/src/index.ts");
  const specifiers = [
    "@tagcade/loader",
    "node:fs",
    "sax",
    "../../loader/src/index.js",
    "@tagcade/model",
    "./errors.js",
  ];
  expect(specifiers.map((specifier) => isForbidden("core", file, specifier))).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
});

describe.each(Object.keys(ALLOWED))("%s", (name) => {
  test("imports and depends on only what it may", () => {
    const manifest = join(packages, name, "package.json");
    const { dependencies, optionalDependencies } = JSON.parse(readFileSync(manifest, "utf8"));
    const uses = [
      ...Object.keys({ ...dependencies, ...optionalDependencies }).map((specifier) => [manifest, specifier]),
      ...sourcesOf(name).flatMap((file) => importsOf(file).map((specifier) => [file, specifier])),
    ];
    expect(uses.filter(([file, specifier]) => isForbidden(name, file, specifier))).toEqual([]);
  });

  test("reaches nothing of Node's from its main entry", () => {
    const reached = new Set([join(packages, name, "src/index.ts")]);
    for (const file of reached) {
      const specifiers = importsOf(file);
      expect(specifiers.filter(isBuiltin), relative(packages, file)).toEqual([]);
      for (const specifier of specifiers) if (/^\..*\.js$/.test(specifier)) reached.add(follow(file, specifier));
    }
  });
});

test.each(PURE)("%s uses no clock, no shared generator, and no function that differs between engines", (name) => {
  const unstable =
    /\bDate\b|\bperformance\b|\bIntl\b|toLocale|localeCompare|\w \*\* |Math\.(?!(abs|ceil|clz32|floor|imul|max|min|round|sign|sqrt|trunc|PI)\b)/;
  const printer = ts.createPrinter({ removeComments: true });
  for (const file of sourcesOf(name).filter((path) => !path.endsWith("host-clock.ts"))) {
    const code = printer.printFile(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest));
    expect(unstable.exec(code)?.[0], relative(packages, file)).toBeUndefined();
  }
});
