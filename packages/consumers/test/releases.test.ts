// Dry runs: the root's own script, on a copy of the manifests.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, relative } from "node:path";
import getReleasePlan from "@changesets/get-release-plan";
import { expect, onTestFinished, test } from "vitest";
import { PUBLISHED, ROOT, WORKSPACE } from "../scripts/published.mjs";

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The new version of each package that one changeset releases, when all stand at 1.0.0. */
function released(name, type) {
  const copy = mkdtempSync(join(tmpdir(), "tagcade-release-"));
  onTestFinished(() => rmSync(copy, { recursive: true, force: true }));
  const copyOf = (folder) => join(copy, relative(ROOT, folder));
  for (const path of ["package.json", "pnpm-workspace.yaml", ".changeset"]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, filter: (file) => !file.endsWith(".md") });
  }
  for (const { folder, manifest } of WORKSPACE) {
    const path = join(copyOf(folder), "package.json");
    cpSync(join(folder, "package.json"), path);
    if (!manifest.private) writeFileSync(path, JSON.stringify({ ...manifest, version: "1.0.0" }));
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  writeFileSync(join(copy, ".changeset/change.md"), `---\n"${name}": ${type}\n---\n\nA change.\n`);
  const PATH = join(ROOT, "node_modules/.bin") + delimiter + process.env.PATH;
  execSync(manifestIn(ROOT).scripts["release:version"], { cwd: copy, env: { ...process.env, PATH }, stdio: "pipe" });
  const versions = PUBLISHED.map(({ folder, manifest }) => [manifest.name, manifestIn(copyOf(folder)).version]);
  return Object.fromEntries(versions.filter(([, version]) => version !== "1.0.0"));
}

test("a change to one renderer releases only it, and the command line that bundles it", () => {
  expect(released("@tagcade/renderer-canvas", "patch")).toEqual({
    "@tagcade/renderer-canvas": "1.0.1",
    tagcade: "1.0.1",
  });
});

test("a break in the core also releases the explorer, which depends on it", () => {
  expect(released("@tagcade/core", "major")).toEqual({
    "@tagcade/core": "2.0.0",
    "@tagcade/explore": "1.0.1",
    tagcade: "1.1.0",
  });
});

test("a change to the command line releases it alone", () => {
  expect(released("tagcade", "minor")).toEqual({ tagcade: "1.1.0" });
});

test("the changesets that wait for the next release can be read", async () => {
  const files = readdirSync(join(ROOT, ".changeset")).filter((file) => file.endsWith(".md") && file !== "README.md");
  expect((await getReleasePlan(ROOT)).changesets).toHaveLength(files.length);
});
