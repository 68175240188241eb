import { cpSync } from "node:fs";
import { describeInBrowser } from "@tagcade/testing/browser";
import { build, createServer, preview } from "vite";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { MANAGERS, projectWith } from "./project.js";
import { examplesOf } from "./readme-examples.js";

const SERVERS = {
  async build(config) {
    await build(config);
    return preview(config);
  },
  dev: async (config) => (await createServer(config)).listen(),
};

describeInBrowser("a Vite page", (openPage) => {
  describe.each(MANAGERS)("installed with %s", (manager) => {
    let project: Awaited<ReturnType<typeof projectWith>>;
    beforeAll(async () => {
      const names = ["loader", "core", "renderer-canvas", "schema"].map((name) => `@tagcade/${name}`);
      project = await projectWith(manager, names, { optional: false });
      for (const file of ["frogger.xml", "fair.xml", "dot.png", "arm.puppet", "hand.gib"]) {
        cpSync(project.path(file), project.path("public", file));
      }
      project.save(
        "index.html",
        '<!doctype html><button>Start</button><canvas></canvas><script type="module" src="main.js"></script>',
      );
      project.save(
        "main.js",
        `${examplesOf(project, "@tagcade/renderer-canvas")[0]}
        import { validate } from "@tagcade/schema";
        const loadFair = async () => (await loadGame(await read("fair.xml"), { path: "fair.xml", read })).definition;
        Object.assign(window, { game, validate, loadFair });`,
      );
    });

    test.each(Object.keys(SERVERS))("plays the README's example, decodes a picture and validates: %s", async (mode) => {
      const address = { host: "127.0.0.1", port: 0 };
      const server = await SERVERS[mode]({
        root: project.folder,
        logLevel: "error",
        server: address,
        preview: address,
      });
      onTestFinished(() => server.close());
      const page = await openPage();
      await page.goto(server.resolvedUrls.local[0]);
      await page.waitForFunction("window.game");
      await page.click("button");
      await page.waitForFunction("game.frame > 0");
      const title = await page.evaluate("[game.state, document.querySelector('canvas').toDataURL()]");
      await page.keyboard.press("Space");
      await page.waitForFunction((state) => game.state !== state, title[0]);
      expect(await page.evaluate("document.querySelector('canvas').toDataURL()")).not.toBe(title[1]);
      expect(await page.evaluate("loadFair().then(({ pictures }) => pictures.length)")).toBe(1);
      expect(await page.evaluate("validate('<game/>')")).toMatchObject([{ code: "schema-missing-tag" }]);
    });
  });
});
