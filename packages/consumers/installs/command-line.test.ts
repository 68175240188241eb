import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describeInTerminal, KEY, runInTerminal } from "@tagcade/testing/terminal";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../scripts/published.mjs";
import { emptyProject, projectWith } from "./project.js";

const INSTALLS = {
  /** This installs the last commit, not the work tree. */
  async "from git with npm"() {
    const project = emptyProject();
    await project.run("npm", "install", "--prefer-offline", `git+${pathToFileURL(ROOT)}`);
    return project;
  },
  "from its tarball with npm": () => projectWith("npm", ["tagcade"]),
  "from its tarball with pnpm": () => projectWith("pnpm", ["tagcade"]),
};

describeInTerminal("tagcade, installed", () => {
  describe.each(Object.entries(INSTALLS))("%s", (_, install) => {
    let project: ReturnType<typeof emptyProject>;
    const tagcade = (...args) => project.run("node_modules/.bin/tagcade", ...args);
    beforeAll(async () => {
      project = await install();
    }, 600_000);

    test("is one package of ours, which runs every shipped game", async () => {
      const [name, ...others] = project.installed().filter((each) => each.includes("tagcade"));
      expect(others).toEqual([]);
      const list = ["dist", "apps/cli/dist"].map((dist) =>
        project.path("node_modules", name, dist, "games/games.json"),
      );
      const games = JSON.parse(readFileSync(list.find(existsSync), "utf8"));
      expect(games.length).toBeGreaterThan(8);
      for (const game of games) {
        expect(JSON.parse(await tagcade("run", game.name, "--frames", "30", "--json")).frame, game.name).toBe(30);
      }
    });

    test("plays one in a terminal", async () => {
      const command = [project.path("node_modules/.bin/tagcade"), "play", "frogger"];
      const terminal = runInTerminal(command, { cwd: project.folder });
      await terminal.waitFor(/press space/i);
      terminal.type(" ");
      await terminal.waitFor(() => !/press space/i.test(terminal.text()));
      terminal.type(KEY.interrupt);
      expect(await terminal.exited).toMatchObject({ code: 0 });
    });

    test("checks, draws and exports a game of the user's", async () => {
      expect(await tagcade("check", "fair.xml")).toBe("fair.xml: ok\n");
      await tagcade("run", "fair.xml", "--frames", "1", "--png", "fair.png");
      expect(readFileSync(project.path("fair.png")).toString("latin1", 1, 4)).toBe("PNG");
      await tagcade("export", "fair.xml", "-o", "fair.html");
      expect(readFileSync(project.path("fair.html"), "utf8")).toContain("<title>Fair</title>");
    });
  });
});

test("the root's manifest has no range that npm refuses", () => {
  expect(readFileSync(join(ROOT, "package.json"), "utf8")).not.toMatch(/"(workspace|catalog):/);
});
