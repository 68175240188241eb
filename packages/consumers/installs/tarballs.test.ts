import { readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { describe, expect, inject, test } from "vitest";
import { PUBLISHED, ROOT } from "../scripts/published.mjs";
import { run } from "./run.js";

const ATTW = join(ROOT, "packages/consumers/node_modules/.bin/attw");

describe.each(PUBLISHED.map(({ manifest }) => [manifest.name, manifest]))("the tarball of %s", (name, manifest) => {
  const tarball = inject("tarballs")[name];
  const unpacked = (file) => run(ROOT, "tar", "-xzOf", tarball, `package/${file}`);

  test("has the licence, and a README whose links work from a registry's page", async () => {
    expect(await unpacked("LICENSE")).toBe(readFileSync(join(ROOT, "LICENSE"), "utf8"));
    expect(await unpacked("README.md")).not.toMatch(/\]\((?!https:|#)/);
  });

  test("has no tests, no workspace range and no path of the machine that built it", async () => {
    expect(await run(ROOT, "tar", "-tzf", tarball)).not.toMatch(/^package\/(src|test|node_modules)\//m);
    expect(await unpacked("package.json")).not.toContain("workspace:");
    expect((await run(ROOT, "tar", "-xzOf", tarball)).includes(join(ROOT, "packages"))).toBe(false);
  });

  test("passes publint", async () => {
    const { messages } = await publint({ pack: { tarball: Uint8Array.from(readFileSync(tarball)).buffer } });
    expect(messages).toEqual([]);
  });

  if (manifest.exports) {
    test("passes Are the Types Wrong", async () => {
      const flags = [
        "--profile",
        "esm-only",
        "--no-color",
        "--no-definitely-typed",
        "--exclude-entrypoints",
        "./tagcade.xsd",
        "./tagcade-short.xsd",
        "./tagcade-world.xsd",
      ];
      expect(await run(ROOT, ATTW, tarball, ...flags)).toMatch(/node16 \(from ESM\)\W+🟢/u);
    });
  }
});
