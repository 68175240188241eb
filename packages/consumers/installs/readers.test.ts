// The readers, as a program and the command line bring them.
import { SAVED_GAME } from "@tagcade/testing/saved";
import { describe, expect, test } from "vitest";
import { MANAGERS, projectWith } from "./project.js";
import { examplesOf } from "./readme-examples.js";

const without = (pattern) => SAVED_GAME["lawn.xml"].replace(pattern, "");

const GAMES = {
  ...SAVED_GAME,
  "tiled.xml": without(/<(sheet|image) .*/g),
  "aseprite.xml": without(/<group.*<\/state>/s).replace(
    /<state.*/,
    '<object name="hero"><image sheet="hero" tag="walk"/></object>',
  ),
};

async function gamesWith(manager, packages) {
  const project = await projectWith(manager, packages, { optional: false });
  for (const [name, content] of Object.entries(GAMES)) project.save(name, content);
  return project;
}

describe.each(MANAGERS)("with %s", (manager) => {
  test.each([
    ["tiled", "aseprite", "coins.1 coins.2 hero"],
    ["aseprite", "tiled", "hero"],
  ])("%s reads with only the loader beside it, which then asks for %s", async (name, other, objects) => {
    const project = await gamesWith(manager, ["@tagcade/loader", `@tagcade/${name}`]);
    const ours = project.installed().filter((each) => each.includes("tagcade"));
    expect(ours).toEqual(["@tagcade/loader", "@tagcade/model", `@tagcade/${name}`].sort());
    const use = `const load = (file) => loadGameFile(file, { plugins: [reader] });
      load("${name}.xml")
        .then(({ definition }) => console.log(...definition.objects.flatMap((each) => each.isPlaceholder ? [] : each.name)))
        .then(() => load("lawn.xml"))
        .catch(({ diagnostics }) => console.log(diagnostics[0].message));`;
    for (const [file, imports] of Object.entries({
      "read.mjs": `import { loadGameFile } from "@tagcade/loader/node"; import reader from "@tagcade/${name}";`,
      "read.cjs": `const { loadGameFile } = require("@tagcade/loader/node"), reader = require("@tagcade/${name}").default;`,
    })) {
      const lines = (await project.node(file, imports + use)).trim().split("\n");
      expect(lines).toEqual([objects, expect.stringContaining(`install @tagcade/${other}`)]);
    }
  });
});

test("the command line's tarball reads a map and a sprite by itself", async () => {
  const project = await gamesWith("npm", ["tagcade"]);
  expect(await project.run("node_modules/.bin/tagcade", "check", "lawn.xml")).toBe("lawn.xml: ok\n");
});

test.each([
  ["npm", "gltf", "arm elbow hand", "bvh"],
  ["pnpm", "bvh", "motion 0.5", "gltf"],
])("with %s, %s reads with only the loader beside it", async (manager, name, printed, other) => {
  const project = await projectWith(manager, ["@tagcade/loader", `@tagcade/${name}`], { optional: false });
  const installed = project.installed().filter((each) => /tagcade|three/.test(each));
  expect(installed).toEqual(["@tagcade/loader", "@tagcade/model", `@tagcade/${name}`].sort());
  const use = `await loadWorld("", { path: "a.${other}", plugins: [${name}] })
    .catch(({ diagnostics }) => console.log(diagnostics[0].message));`;
  const lines = (await project.node("read.mjs", examplesOf(project, `@tagcade/${name}`)[0] + use)).trim().split("\n");
  expect(lines).toEqual([printed, expect.stringContaining(`install @tagcade/${other}`)]);
});
