import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadGame } from "@tagcade/loader";
import { bundle } from "@tagcade/testing/bundle";
import { describeNeeding } from "@tagcade/testing/requirement";
import { expect, onTestFinished, test } from "vitest";
import { load, loadWorld, replayOf, SHIPPED, WORLDS } from "./shipped.js";

const LOGIC = new URL("../../packages/core/test/support/logic.xml", import.meta.url);

/** Prints the hash at each second of every replay, and of ten seconds of every world and of a game of logic. */
async function writeScript() {
  const games = await Promise.all(
    SHIPPED.map(async ({ name, file }) => ({
      name,
      replay: replayOf(name),
      definition: (await load(file)).definition,
    })),
  );
  const worlds = await Promise.all(
    WORLDS.map(async ({ name }) => ({ name, definition: (await loadWorld(name)).definition })),
  );
  const logic = (await loadGame(readFileSync(LOGIC, "utf8"))).definition;
  const plugins = WORLDS.flatMap((world) => world.plugins ?? []).map((file) =>
    fileURLToPath(new URL(`../${file}`, import.meta.url)),
  );
  return bundle(`
    import { createGame, createWorld } from "@tagcade/core";
    ${plugins.map((path, index) => `import plugin${index} from ${JSON.stringify(path)};`).join("\n")}
    const plugins = [${plugins.map((_, index) => `plugin${index}`)}];
    function trace(name, running, frames) {
      const hashes = [];
      while (running.frame < frames) {
        running.step();
        if (running.frame % 60 === 0 || running.frame === frames) hashes.push(running.hash());
      }
      (globalThis.print ?? console.log)([name, ...hashes].join(" "));
    }
    for (const { name, definition, replay } of ${JSON.stringify(games)}) trace(name, createGame(definition, { replay }), replay.frames);
    for (const { name, definition } of ${JSON.stringify(worlds)}) trace(name, createWorld(definition, { plugins }), 600);
    trace("logic", createGame(${JSON.stringify(logic)}), 600);
  `);
}

const hasShell = spawnSync("jsc", ["-e", "0"]).status === 0;

describeNeeding("JavaScriptCore's shell, jsc, on PATH", hasShell)("another engine", () => {
  test("gives V8's hashes all through every replay and every world", async () => {
    const folder = mkdtempSync(join(tmpdir(), "tagcade-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const script = join(folder, "hashes.js");
    writeFileSync(script, await writeScript());
    const [v8, other] = [process.execPath, "jsc"].map((engine) =>
      execFileSync(engine, [script], { encoding: "utf8" }).trim().split("\n"),
    );
    expect(v8.map((line) => line.split(" ")[0])).toEqual([...[...SHIPPED, ...WORLDS].map(({ name }) => name), "logic"]);
    expect(other).toEqual(v8);
  });
});
