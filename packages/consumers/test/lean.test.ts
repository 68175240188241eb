// What a user's bundler makes of `@tagcade/core/lean`, as it was last built.

import { fileURLToPath } from "node:url";
import * as lean from "@tagcade/core/lean";
import { build } from "esbuild";
import { expect, test } from "vitest";

const FEATURES = Object.entries(lean).flatMap(([name, value]) => (typeof value === "object" ? [name] : []));

async function bundleOf(...names: string[]): Promise<string> {
  const resolveDir = fileURLToPath(new URL("../../core", import.meta.url));
  const stdin = { contents: `export { ${names} } from "@tagcade/core/lean";`, resolveDir };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false, logLevel: "silent" });
  return outputFiles[0].text;
}

const featuresIn = (code: string) =>
  FEATURES.filter((name) => new RegExp(`var ${name}\\d* = \\{\\s+name: "${name}"`).test(code));

test.for(FEATURES)("a bundle that names %s has no other feature", async (name) => {
  expect(featuresIn(await bundleOf("createLeanGame", "play", name))).toEqual([name]);
});

test("a game's bundle has no checks, no migration and no world", async () => {
  const code = await bundleOf("createLeanGame", "play", "record", ...FEATURES);
  expect(code).toContain("function startGame");
  for (const absent of ["Misfit", "migrateFormat1", "startWorld"]) expect(code).not.toContain(absent);
});

test("a world's bundle has no game", async () => {
  const code = await bundleOf("createLeanWorld", "play");
  expect(code).toContain("function startWorld");
  expect(featuresIn(code)).toEqual([]);
  for (const absent of ["startGame", "HeapSearch"]) expect(code).not.toContain(absent);
});
