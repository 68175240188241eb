import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { describeInBrowser } from "@tagcade/testing/browser";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { expect, test, vi } from "vitest";
import { counterGame, failingSpin, folderWith, SPIN, SPUN } from "./drive.js";

const OUTSIDE_FROGGER = fileURLToPath(new URL("../../../../shared/conformance/games/frogger.xml", import.meta.url));
const DOT = readFileSync(new URL("../../../packages/schema/test/dot.png", import.meta.url));

/** Exports the first of `args`, given by its full path unless it is a shipped game. */
function exported(files, game, ...args) {
  const { folder, path, tagcade } = folderWith(files);
  const { status, stderr } = tagcade("export", game in files ? path(game) : game, "-o", "out.html", ...args);
  expect(status, stderr).toBe(0);
  return { folder, url: pathToFileURL(path("out.html")).href, html: readFileSync(path("out.html"), "utf8") };
}

test.skipIf(!existsSync(OUTSIDE_FROGGER))(
  "the outside Frogger is at most 60 kB gzipped (skipped without ../shared)",
  () => {
    expect(gzipSync(exported({}, OUTSIDE_FROGGER).html).length).toBeLessThanOrEqual(60_000);
  },
);

test("a page holds no loader and no folder's name, and is the same wherever it is made", () => {
  const [first, second] = [0, 1].map(() => exported(SPUN, "a.world", "--plugin", "spin.mjs"));
  expect(first.html).toBe(second.html);
  for (const absent of [first.folder, "unknown-tag", "<gib>"]) expect(first.html).not.toContain(absent);
});

test.for([
  ["a.xml", 2, "export needs -o FILE.html"],
  ["a.xml -o a.xml", 2, "one of the files being read"],
  ["a.xml -o nowhere/out.html", 1, "cannot write nowhere/out.html"],
  ["bad.xml -o out.html", 1, "bad.xml:1:1: error"],
  ["a.world -o out.html", 1, "steady-spin"],
  ["a.world -o out.html --plugin lost.mjs", 1, "arm.knee"],
  ["a.world -o out.html --plugin imports.mjs", 1, 'on line 2 it imports "node:os"'],
  ["a.world -o out.html --plugin later.mjs", 1, 'on line 1 it imports "./spin.mjs"'],
  ["a.world -o out.html --plugin common.cjs", 1, "not CommonJS"],
])("export %s is refused, and changes no file", ([typed, status, message]) => {
  const files = {
    ...SPUN,
    "a.xml": counterGame(),
    "bad.xml": "<game/>",
    "out.html": "before",
    "lost.mjs": SPIN.replace("arm.elbow", "arm.knee"),
    "imports.mjs": `// import "nothing"\nimport "node:os";\n${SPIN}`,
    "later.mjs": `const later = () => import("./spin.mjs");\n${SPIN}`,
    "common.cjs": SPIN.replace("export default", "module.exports ="),
  };
  const { folder, path, tagcade } = folderWith(files);
  expect(tagcade("export", ...typed.split(" "))).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(path(name), "utf8")]))).toEqual(
    files,
  );
});

describeInBrowser("an exported page, opened from disk", (openPage) => {
  /** Opens it, keeping each text that it draws, each request and each complaint. */
  async function open(url, { before = () => {}, ...options } = {}) {
    const page = await openPage({ offline: true, ...options });
    const trouble = [];
    page.on(
      "request",
      (request) => request.url() === url || request.url().startsWith("data:") || trouble.push(request.url()),
    );
    page.on("console", (message) => trouble.push(message.text()));
    await page.addInitScript(() => {
      const spy = ({ prototype }, name, listener) => {
        const original = prototype[name];
        prototype[name] = function (...args) {
          listener(...args);
          return original.apply(this, args);
        };
      };
      Object.assign(window, { drawn: new Set(), sounds: 0, pictures: 0 });
      spy(CanvasRenderingContext2D, "fillText", (text) => drawn.add(text));
      spy(CanvasRenderingContext2D, "drawImage", () => window.pictures++);
      for (const node of [AudioScheduledSourceNode, AudioBufferSourceNode]) spy(node, "start", () => window.sounds++);
    });
    await page.addInitScript(before);
    await page.goto(url);
    const shows = (text) => page.waitForFunction((wanted) => drawn.has(wanted), text);
    return { page, trouble, shows };
  }

  const counter = () => exported({ "a.xml": counterGame() }, "a.xml").url;

  test("plays Frogger from its title to the pause, and asks the network for nothing", async () => {
    const { page, trouble, shows } = await open(exported({}, "frogger").url);
    await shows("Press SPACE to start");
    await page.keyboard.press("Space");
    await page.waitForSelector("kbd:text-is('up')");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("p");
    await page.waitForFunction(() => [...drawn].some((text) => /paused/i.test(text)));
    expect(trouble).toEqual([]);
    expect(await page.getAttribute("meta[http-equiv]", "content")).toMatch(/^default-src 'none';/);
  });

  test("counts a key and sounds it", async () => {
    const { page, shows } = await open(counter());
    await shows("700");
    await page.keyboard.press("Space");
    await shows("701");
    // The first sound is dropped if the speakers are slow to start.
    await vi.waitFor(async () => {
      await page.keyboard.press("Space");
      expect(await page.evaluate(() => sounds)).toBeGreaterThan(0);
    }, 30_000);
  });

  test("draws a picture from a file that it no longer needs", async () => {
    const game = gameXml([objectXml("dot", { sprite: "<sprite><image><path>dot.png</path></image></sprite>" })]);
    const { page, trouble } = await open(exported({ "a.xml": game, "dot.png": DOT }, "a.xml").url);
    await page.waitForFunction(() => pictures > 0);
    expect(trouble).toEqual([]);
  });

  test("has buttons on a touch screen", async () => {
    const { page, trouble, shows } = await open(counter(), { hasTouch: true, isMobile: true });
    await page.getByRole("button", { name: "space" }).tap();
    await shows("701");
    expect(trouble).toEqual([]);
  });

  test("takes a gamepad", async () => {
    const before = () => {
      window.pad = { index: 0, axes: [0, 0], buttons: [{ pressed: false }] };
      navigator.getGamepads = () => [pad];
    };
    const { page, shows } = await open(counter(), { before });
    await shows("700");
    await page.evaluate("pad.buttons[0].pressed = true");
    await shows("701");
  });

  test("keeps markup in a title, a text and a plug-in as text", async () => {
    const text = "</title></script><!--<script>$& &amp; 蛙 <b id=x>";
    const escaped = text.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    const files = {
      "a.xml": counterGame(escaped).replace('name="Test"', () => `name="${escaped}"`),
      "mark.mjs": `globalThis.mark = ${JSON.stringify(`${text} 100% #`)}; export default { name: "mark" };`,
    };
    const { page, trouble, shows } = await open(exported(files, "a.xml", "--plugin", "mark.mjs").url);
    await shows("700");
    const seen = await page.evaluate(
      "[document.title, mark, [...drawn][0], document.querySelectorAll('script, b').length]",
    );
    expect(seen).toEqual([text, `${text} 100% #`, text, 2]);
    expect(trouble).toEqual([]);
  });

  test("moves a shipped world by its plug-in", async () => {
    const { page, trouble } = await open(exported({}, "meadow").url);
    await page.waitForFunction(() => document.querySelector("canvas").style.getPropertyValue("--aspect"));
    const picture = () => page.evaluate(() => document.querySelector("canvas").toDataURL());
    await expect.poll(picture, { timeout: 30_000 }).not.toBe(await picture());
    expect([await page.textContent("#notice"), ...trouble]).toEqual([""]);
  });

  test.for([
    [failingSpin("no wind today"), /^a\.world:3:\d+: error: .*no wind today/],
    [`process.title;\n${SPIN}`, /^A plug-in cannot be loaded: ReferenceError: process is not defined$/],
  ])("says why a plug-in failed", async ([plugin, message]) => {
    const { page } = await open(exported({ ...SPUN, "spin.mjs": plugin }, "a.world", "--plugin", "spin.mjs").url);
    expect(await page.textContent("#notice:not(:empty)")).toMatch(message);
  });
});
