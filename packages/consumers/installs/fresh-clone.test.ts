import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describeInTerminal, KEY, runInTerminal } from "@tagcade/testing/terminal";
import { beforeAll, expect, inject, test } from "vitest";
import { ROOT } from "../scripts/published.mjs";
import { ENV, run } from "./run.js";

describeInTerminal("a fresh clone of the last commit", () => {
  const clone = join(inject("scratch"), "clone");
  const pnpm = (...args) => run(clone, "pnpm", ...args);
  beforeAll(async () => {
    await run(ROOT, "git", "clone", "--quiet", ".", clone);
    await pnpm("tagcade", "list");
  }, 600_000);

  test("plays without waiting for the addon or for tsc", async () => {
    const terminal = runInTerminal(["pnpm", "start", "frogger"], { cwd: clone, env: { PATH: ENV.PATH } });
    await terminal.waitFor(/press space/i);
    terminal.type(KEY.interrupt);
    await terminal.exited;
    expect(existsSync(join(clone, "packages/schema/node_modules/libxmljs2/build"))).toBe(false);
    expect(existsSync(join(clone, "packages/model/dist/index.d.ts"))).toBe(false);
  });

  test("checks a game without the addon", async () => {
    expect(await pnpm("tagcade", "check", "games/frogger.xml")).toContain("frogger.xml: ok");
  });

  test("has built the same program as the full build does", async () => {
    // The minifier picks its names by how often each letter stands in its input, and chunks are named by their content.
    const withoutNames = (code) =>
      code.replace(/-\w{8}\.js|(?<![\w$])[A-Za-z_$][\w$]?(?![\w$])/g, "_").replaceAll("_:_", "_");
    const program = () =>
      ["tagcade.js", "engine.js"]
        .map((name) => withoutNames(readFileSync(join(clone, "apps/cli/dist", name), "utf8")))
        .join();
    const quick = program();
    await pnpm("exec", "turbo", "run", "build", "--filter=tagcade");
    expect(program() === quick).toBe(true);
  }, 600_000);
});
