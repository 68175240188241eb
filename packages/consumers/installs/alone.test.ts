// Each library as the only one in a project.
import { cpSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { browserBundle, gzippedSize } from "../scripts/browser-bundle.mjs";
import { PUBLISHED, ROOT } from "../scripts/published.mjs";
import { SVG_SOURCE } from "../test/screens.js";
import { MANAGERS, projectWith } from "./project.js";
import { RESOLUTIONS, typeErrors } from "./type-errors.js";

/** A use of each main entry, with no types but the language's own. */
const USES = {
  "@tagcade/model": SVG_SOURCE,
  "@tagcade/schema": `import { type Diagnostic, validate } from "@tagcade/schema";
    export const found: Diagnostic[] = await validate("", { engine: "wasm" });`,
  "@tagcade/loader": `import { type ObjectDefinition, loadGame, selectObjects } from "@tagcade/loader";
    export const members: readonly ObjectDefinition[] = selectObjects((await loadGame("")).definition, "logs");`,
  "@tagcade/format": `import { format } from "@tagcade/format";
    export const short: string = (await format("")).output;`,
  "@tagcade/core": `import { createGame, type GameDefinition, type Scene } from "@tagcade/core";
    export const draw = (definition: GameDefinition): Scene => createGame(definition, { seed: 1 }).draw();`,
  "@tagcade/renderer-canvas": `import { createCanvasRenderer, type Renderer } from "@tagcade/renderer-canvas";
    export const renderer: Renderer = createCanvasRenderer(document.createElement("canvas"));`,
  "@tagcade/renderer-terminal": `import { createTerminalRenderer, type Renderer } from "@tagcade/renderer-terminal";
    export const renderer: Renderer = createTerminalRenderer({ output: { write() {} } });`,
  "@tagcade/explore": `import { explore } from "@tagcade/explore";
    export const search = (definition: Parameters<typeof explore>[0]) => explore(definition);`,
  "@tagcade/tiled": `import tiled from "@tagcade/tiled";
    export const endings: readonly string[] | undefined = tiled.readers?.[0]?.endings;`,
  "@tagcade/aseprite": `import aseprite from "@tagcade/aseprite";
    export const endings: readonly string[] | undefined = aseprite.readers?.[0]?.endings;`,
  "@tagcade/gltf": `import gltf from "@tagcade/gltf";
    export const endings: readonly string[] | undefined = gltf.readers?.[0]?.endings;`,
  "@tagcade/bvh": `import bvh from "@tagcade/bvh";
    export const endings: readonly string[] | undefined = bvh.readers?.[0]?.endings;`,
  "@tagcade/renderer-three": `import { createThreeRenderer, type Renderer } from "@tagcade/renderer-three";
    export const renderer: Renderer = createThreeRenderer(document.createElement("canvas"));`,
};

const LIBRARIES = PUBLISHED.filter(({ manifest }) => manifest.exports).map(({ manifest }) => manifest);
const entriesOf = ({ name, exports }) =>
  Object.keys(exports).flatMap((entry) => (exports[entry].types ? name + entry.slice(1) : []));

describe.each(MANAGERS)("with %s", (manager) => {
  const projects = {};
  beforeAll(async () => {
    for (const { name } of LIBRARIES) projects[name] = await projectWith(manager, [name]);
  });

  describe.each(LIBRARIES.map((manifest) => [manifest.name, manifest]))("%s", (name, manifest) => {
    test.each(entriesOf(manifest))("%s gives the same names to import and to require", async (entry) => {
      const list = (module) => `console.log(Object.keys(${module}).filter((key) => key !== "__esModule").join())`;
      const imported = await projects[name].node("names.mjs", list(`await import("${entry}")`));
      expect(imported).toMatch(/\w/);
      expect(await projects[name].node("names.cjs", list(`require("${entry}")`))).toBe(imported);
    });

    test.each(Object.keys(RESOLUTIONS))("type-checks under %s", (resolution) => {
      const lib = /canvas|three/.test(name) ? ["dom"] : [];
      expect(typeErrors(projects[name], USES[name], resolution, { lib })).toEqual([]);
      for (const entry of entriesOf(manifest).slice(1)) {
        expect(typeErrors(projects[name], `export * from "${entry}";`, resolution, { types: ["node"] })).toEqual([]);
      }
    });
  });

  test("a wrong use fails the type check", () => {
    const wrong = USES["@tagcade/core"].replace("): Scene", '): Scene["width"]');
    expect(typeErrors(projects["@tagcade/core"], wrong, "nodenext")).toEqual([
      expect.stringContaining("not assignable"),
    ]);
  });

  describe("the loader", () => {
    const LIST = `loadGameFile("fair.xml").then(({ definition }) => {
      for (const { name, position } of selectObjects(definition, "logs")) console.log(name, position.x);
    });`;

    test.each([
      [
        "list.mjs",
        'import { selectObjects } from "@tagcade/loader"; import { loadGameFile } from "@tagcade/loader/node";',
      ],
      [
        "list.cjs",
        'const { selectObjects } = require("@tagcade/loader"), { loadGameFile } = require("@tagcade/loader/node");',
      ],
    ])("lists the members of a group from %s", async (file, imports) => {
      expect(await projects["@tagcade/loader"].node(file, imports + LIST)).toBe("logs.1 100\nlogs.2 220\nlogs.3 340\n");
    });

    test("brings no core, schema, renderer or native addon", async () => {
      const project = projects["@tagcade/loader"];
      const ours = project.installed().filter((name) => name.includes("tagcade"));
      expect(ours).toEqual(["@tagcade/loader", "@tagcade/model"]);
      expect(await project.run("find", "node_modules", "-name", "*.node", "-o", "-name", "binding.gyp")).toBe("");
    });

    test("is at most 130 kB gzipped in a browser bundle", async () => {
      const { atOnce } = await browserBundle("@tagcade/loader", projects["@tagcade/loader"].folder);
      expect(gzippedSize(atOnce)).toBeLessThanOrEqual(130_000);
    });

    test("loads its decoders only for a game with a picture", async () => {
      const project = projects["@tagcade/loader"];
      const { atOnce, onDemand } = await browserBundle("@tagcade/loader", project.folder);
      expect(atOnce.flatMap(({ inputs }) => inputs).filter((path) => /fast-png|jpeg/.test(path))).toEqual([]);
      const load = (file) =>
        project.node(
          "bundled.mjs",
          `import { readFile } from "node:fs/promises"; import { loadGame } from "./${atOnce[0].name}";
          const { definition } = await loadGame(await readFile("${file}"), { path: "${file}", read: readFile });
          console.log(definition.pictures.length);`,
        );
      for (const { name, text } of atOnce) project.save(name, text);
      expect(await load("frogger.xml")).toBe("0\n");
      await expect(load("fair.xml")).rejects.toThrow();
      for (const { name, text } of onDemand) project.save(name, text);
      expect(await load("fair.xml")).toBe("1\n");
    });
  });

  describe("the schema", () => {
    const validate = (project, engine) =>
      project.node(
        "validate.mjs",
        `import { readFileSync } from "node:fs"; import { validate } from "@tagcade/schema";
        const good = readFileSync("fair.xml", "utf8");
        for (const text of [good, good.replace(">pixel<", ">exact<")]) {
          console.log((await validate(text, ${JSON.stringify({ engine })})).map(({ code }) => code).join() || "valid");
        }
        console.log(readFileSync(new URL(import.meta.resolve("@tagcade/schema/tagcade.xsd"))).includes("<xs:schema"));`,
      );
    const VERDICTS = "valid\nschema-bad-value\ntrue\n";

    test("validates without the addon", async () => {
      const project = await projectWith(manager, ["@tagcade/schema"], { optional: false });
      expect(project.installed()).not.toContain("libxmljs2");
      expect(await validate(project)).toBe(VERDICTS);
      await expect(validate(project, "native")).rejects.toThrow("needs libxmljs2");
    });

    test("validates with the addon, before and after that is built", async () => {
      const project = projects["@tagcade/schema"];
      expect(await validate(project)).toBe(VERDICTS);
      // Compiling takes minutes, and `build:addon` has done it in the workspace.
      const addonOf = (schema) =>
        dirname(createRequire(realpathSync(join(schema, "package.json"))).resolve("libxmljs2"));
      const [from, to] = [join(ROOT, "packages/schema"), project.path("node_modules/@tagcade/schema")].map(addonOf);
      cpSync(join(from, "build/Release/xmljs.node"), join(to, "build/Release/xmljs.node"));
      expect(await validate(project, "native")).toBe(VERDICTS);
    });
  });

  test("the core runs a definition that was saved as JSON", async () => {
    const project = projects["@tagcade/core"];
    expect(project.installed()).toEqual(["@tagcade/core", "@tagcade/model"]);
    const hash = await project.node(
      "run.cjs",
      `const { createGame } = require("@tagcade/core");
      const game = createGame(require("./fair.definition.json"), { replay: require("./fair.replay.json") });
      while (game.frame < 400) game.step();
      console.log(game.hash());`,
    );
    const hashes = readFileSync(join(ROOT, "packages/consumers/format-2/fair.hashes.json"), "utf8");
    expect(hash.trim()).toBe(JSON.parse(hashes)[400]);
  });

  test("the explorer finds its way to a state of such a definition", async () => {
    const project = projects["@tagcade/explore"];
    expect(project.installed()).toEqual(["@tagcade/core", "@tagcade/explore", "@tagcade/model"]);
    const found = await project.node(
      "explore.cjs",
      `require("@tagcade/explore")
        .explore(require("./fair.definition.json"), { reach: "paused", steps: 100000 })
        .then(({ states }) => console.log(states.filter(({ reached }) => reached).at(-1).name));`,
    );
    expect(found).toBe("paused\n");
  });
});
