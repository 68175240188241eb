import { loadWorld } from "@tagcade/loader";
import type { Plugin } from "@tagcade/model";
import { expect, test } from "vitest";
import { isPuppetFile, readers } from "../src/index.js";
import { PACKAGES } from "../src/packages.js";

test("the rows of each package say all that it does", async () => {
  const rows = new Map<Plugin, unknown[]>();
  for (const { gives, endings, load } of PACKAGES) {
    const plugin = (await load()).default;
    rows.set(plugin, [...(rows.get(plugin) ?? []), { gives, endings, read: expect.any(Function) }]);
  }
  expect(rows.size).toBe(4);
  for (const [plugin, own] of rows) expect(plugin).toEqual({ name: expect.any(String), readers: own });
});

test("a puppet's file is known by its ending, in any case", () => {
  const paths = ["Fox.GLB", "a/b.gltf", "dance.bvh", "hat.obj", "arm.puppet", "glb"];
  expect(paths.filter((path) => isPuppetFile(path))).toEqual(paths.slice(0, 3));
});

test("of a package's two readers of meshes, the one for the ending reads", async () => {
  const read = async () => new TextEncoder().encode("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  const { definition, warnings } = await loadWorld('<gib mesh="hat.obj"/>', { read, plugins: [readers] });
  expect([warnings, definition.models?.meshes.length]).toEqual([[], 1]);
});
