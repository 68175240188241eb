// Holds each package to what docs/architecture.md allows it.

import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, onTestFinished, test } from "vitest";
import { circlesIn, type Edge } from "./circles.js";

const packages = fileURLToPath(new URL("../..", import.meta.url));

/** The other packages of ours that each may use. */
const ALLOWED: Record<string, string[]> = {
  model: [],
  schema: ["@tagcade/model"],
  loader: ["@tagcade/model"],
  core: ["@tagcade/model"],
  explore: ["@tagcade/core"],
  format: ["@tagcade/loader", "@tagcade/model"],
  tiled: ["@tagcade/model"],
  aseprite: ["@tagcade/model"],
  gltf: ["@tagcade/model"],
  bvh: ["@tagcade/model"],
  readers: ["@tagcade/aseprite", "@tagcade/bvh", "@tagcade/gltf", "@tagcade/model", "@tagcade/tiled"],
  "renderer-canvas": ["@tagcade/model"],
  "renderer-terminal": ["@tagcade/model"],
  "renderer-three": ["@tagcade/model"],
};

/** These give the same result on every engine, so they use no library at all. */
const PURE = ["model", "core"];

const importsOf = (file: string) =>
  ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => fileName);

const sourcesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => join(folder, path))
    .sort();

const sourcesOf = (name: string) => sourcesIn(join(packages, name, "src"));

const follow = (file: string, specifier: string) => resolve(dirname(file), specifier).replace(/\.js$/, ".ts");

function isForbidden(name: string, file: string, specifier: string) {
  if (specifier.startsWith(".")) return !follow(file, specifier).startsWith(join(packages, name) + sep);
  return (specifier.startsWith("@tagcade/") || PURE.includes(name)) && !ALLOWED[name].includes(specifier);
}

test("every library has a row", () => {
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
    /\bDate\b|\bperformance\.|\bIntl\b|toLocale|localeCompare|\w \*\* |Math\.(?!(abs|ceil|clz32|floor|imul|max|min|round|sign|sqrt|trunc|PI)\b)/;
  const printer = ts.createPrinter({ removeComments: true });
  for (const file of sourcesOf(name).filter((path) => !path.endsWith("host-clock.ts"))) {
    const code = printer.printFile(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest));
    expect(unstable.exec(code)?.[0], relative(packages, file)).toBeUndefined();
  }
});

/** Every relative import under a folder, of types too, by paths from there. */
const importsIn = (folder: string) =>
  sourcesIn(folder).flatMap((file) =>
    importsOf(file)
      .filter((specifier) => specifier.startsWith("."))
      .map((specifier): Edge => [relative(folder, file), relative(folder, follow(file, specifier))]),
  );

function circlesUnder(folder: string) {
  const edges = importsIn(folder);
  return { files: circlesIn(edges), folders: circlesIn(edges.map(([from, to]) => [dirname(from), dirname(to)])) };
}

const SOURCE_FOLDERS = ["apps", "packages"]
  .flatMap((top) => readdirSync(join(packages, "..", top)).map((name) => `${top}/${name}/src`))
  .filter((folder) => existsSync(join(packages, "..", folder)));

test.each(SOURCE_FOLDERS)("%s has no import circle, between files or between folders", (folder) => {
  expect(circlesUnder(join(packages, "..", folder))).toEqual({ files: [], folders: [] });
});

test("the check knows a circle when it sees one, even of types", () => {
  const folder = mkdtempSync(join(tmpdir(), "tagcade-circles-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "inner"));
  const files = {
    "a.ts": 'import type { B } from "./b.js";',
    "b.ts": 'export type { C } from "./c.js";',
    "c.ts": 'export type C = import("./a.js").A;',
    "index.ts": 'await import("./inner/part.js");',
    "inner/part.ts": 'import { b } from "../b.js";',
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  expect(circlesUnder(folder)).toEqual({ files: ["a.ts > b.ts > c.ts > a.ts"], folders: [". > inner > ."] });
});

test("no feature of the core imports another", () => {
  const featureOf = (path: string) => path.split(sep)[0];
  const edges = importsIn(join(packages, "core/src/features"));
  expect(edges.length).toBeGreaterThan(0);
  expect(edges.filter(([from, to]) => ![featureOf(from), ".."].includes(featureOf(to)))).toEqual([]);
});
