import type { Plugin } from "@tagcade/model";
import { expect, test } from "vitest";
import { isPuppetFile } from "../src/index.js";
import { PACKAGES } from "../src/packages.js";

test("the rows of each package say all that it does", async () => {
  const rows = new Map<Plugin, unknown[]>();
  for (const { gives, endings, load } of PACKAGES) {
    const plugin = (await load()).default;
    rows.set(plugin, [...(rows.get(plugin) ?? []), { gives, endings, read: expect.any(Function) }]);
  }
  expect(rows.size).toBe(4);
  for (const [plugin, readers] of rows) expect(plugin).toEqual({ name: expect.any(String), readers });
});

test("a puppet's file is known by its ending, in any case", () => {
  const paths = ["Fox.GLB", "a/b.gltf", "dance.bvh", "hat.obj", "arm.puppet", "glb"];
  expect(paths.filter((path) => isPuppetFile(path))).toEqual(paths.slice(0, 3));
});
