// Each README's examples, as they stand in its tarball. The canvas renderer's first one is the page of vite.test.ts.
import { readFileSync } from "node:fs";
import { describeInTerminal, KEY, runInTerminal } from "@tagcade/testing/terminal";
import { beforeAll, expect, test } from "vitest";
import { PUBLISHED } from "../scripts/published.mjs";
import { projectWith } from "./project.js";
import { examplesOf } from "./readme-examples.js";
import { ENV } from "./run.js";

let project: Awaited<ReturnType<typeof projectWith>>;
const example = (name, index = 0) => examplesOf(project, `@tagcade/${name}`)[index];
const output = (code) => project.node("example.mjs", code);

beforeAll(async () => {
  const ours = PUBLISHED.map(({ manifest }) => manifest.name);
  project = await projectWith("pnpm", [...ours, "@napi-rs/canvas@1", "@xterm/headless@6"]);
  project.save("frogger.json", await project.run("node_modules/.bin/tagcade", "expand", "frogger", "--json"));
});

test.each([
  ["model", /^320\n$/],
  ["schema", /^0 faults\n$/],
  ["loader", /^frog \d+ \d+\n$/],
  ["format", /^true <tagcade touches="velocity">\n$/],
  ["core", /^playing \{.*\} [0-9a-f]{16}\n$/s],
  ["tiled", /^true 0\n$/],
  ["aseprite", /^true 0\n$/],
  ["gltf", /^arm elbow hand\n$/],
  ["bvh", /^motion 0.5\n$/],
  ["explore", /^lost\n$/],
])("the example of the %s prints its result", async (name, printed) => {
  expect(await output(example(name))).toMatch(printed);
});

test("the loader's plug-in adds its tag", async () => {
  const use = `import { readFileSync } from "node:fs"; import { loadGame } from "@tagcade/loader";
    const text = readFileSync("frogger.xml", "utf8").replace("</action>", "<warp-to><x>1</x></warp-to></action>");
    console.log(JSON.stringify((await loadGame(text, { plugins: [warp] })).definition).includes('"warp-to"'));`;
  expect(await output(example("loader", 2) + use)).toBe("true\n");
});

test("the glTF writer's example gives a model", async () => {
  expect(await output(example("gltf", 1))).toBe("glTF\n");
});

test("the command line's tarball writes a model, and reads it back", async () => {
  const tagcade = (...words) => project.run("node_modules/.bin/tagcade", ...words);
  await tagcade("export", "yard.world", "-o", "yard.glb", "--frames", "9");
  expect(await tagcade("check", "yard.glb")).toBe("yard.glb: ok\n");
});

test("the canvas renderer writes a PNG with no browser", async () => {
  await output(example("renderer-canvas", 1));
  expect(readFileSync(project.path("frame.png")).toString("latin1", 1, 4)).toBe("PNG");
});

test("the terminal renderer draws in xterm.js", async () => {
  const printed = await output(`import headless from "@xterm/headless";
    const xterm = new headless.Terminal({ allowProposedApi: true });
    ${example("renderer-terminal", 1)}
    renderer.notice("Hello");
    await new Promise((resolve) => xterm.write("", resolve));
    for (let row = 0; row < xterm.rows; row++) console.log(xterm.buffer.active.getLine(row).translateToString());
    input.dispose();`);
  expect(printed).toContain("Hello");
});

describeInTerminal("in a terminal", () => {
  async function playAndQuit(command, wanted) {
    const terminal = runInTerminal(command, {
      cwd: project.folder,
      env: { PATH: `${project.path("node_modules/.bin")}:${ENV.PATH}` },
    });
    await terminal.waitFor(wanted);
    terminal.type(KEY.interrupt);
    expect(await terminal.exited).toMatchObject({ code: 0 });
    expect(terminal.leftovers()).toEqual([]);
  }

  test("the terminal renderer plays a game until Ctrl+C", async () => {
    project.save("terminal.mjs", example("renderer-terminal"));
    await playAndQuit([process.execPath, "terminal.mjs"], /space/i);
  });

  test("each of the command line's examples works", async () => {
    const lines = examplesOf(project, "tagcade")[0].trim().split("\n");
    for (const words of lines.map((line) => line.replace(/ *#.*/, "").split(" "))) {
      if (words[1] === "play") await playAndQuit(words, words.includes("canvas") ? "Open http" : /space/i);
      else expect(await project.run(`node_modules/.bin/${words[0]}`, ...words.slice(1))).toMatch(/\w/);
    }
  });
});
