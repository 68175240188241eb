import { pathToFileURL } from "node:url";
import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, test } from "vitest";
import { counterGame, crowdedGame, folderWith } from "./drive.js";

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

describeInBrowser("an exported page", (openPage) => {
  async function open(name, device, files = {}, first = "out.html") {
    const { path, tagcade } = folderWith(files);
    expect(tagcade("export", name, "-o", "out.html").status).toBe(0);
    const page = await openPage(device);
    await page.goto(pathToFileURL(path(first)).href);
    await page
      .frames()
      .at(-1)
      .waitForFunction(() => "game" in window);
    return page;
  }

  /** The game's width, and every button that lies over it, over another or off the screen. */
  const layoutOf = (page) =>
    page.evaluate(() => {
      const all = [...document.querySelectorAll("canvas, [role=button], button")].filter(
        (element) => document.fullscreenElement?.contains(element) ?? true,
      );
      const meet = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      const boxes = all.map((element) => element.getBoundingClientRect());
      const isAstray = (box) =>
        boxes.some((other) => other !== box && meet(box, other)) ||
        Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < 0;
      return [
        document.querySelector("canvas").clientWidth,
        all.filter((_, at) => isAstray(boxes[at])).map((each) => each.ariaLabel ?? each.id),
      ];
    });

  test.for([
    [667, 375, 423],
    [390, 844, 390],
    [1024, 768, 780],
  ])(
    "at %i by %i starts Frogger at a tap, and keeps it one size and clear of the buttons",
    async ([width, height, game]) => {
      const page = await open("frogger", phone(width, height));
      expect(await layoutOf(page)).toEqual([game, []]);
      await page.tap("canvas");
      await page.getByLabel("left").waitFor();
      expect(await layoutOf(page)).toEqual([game, []]);
      await page.tap("#fullscreen");
      await page.waitForFunction(() => document.fullscreenElement !== null);
      expect(await layoutOf(page)).toEqual([game, []]);
    },
  );

  test("makes room again when the phone is turned", async () => {
    const page = await open("frogger", phone(375, 667));
    await page.tap("canvas");
    await page.getByLabel("left").waitFor();
    await page.setViewportSize({ width: 667, height: 375 });
    await expect.poll(() => layoutOf(page), { timeout: 30_000 }).toEqual([423, []]);
  });

  test("gives each player of Pong a pad", async () => {
    const page = await open("pong", phone(667, 375));
    await page.getByLabel("num2").tap();
    await page.getByLabel("w", { exact: true }).waitFor();
    const sides = await page.$$eval("[role=button]", (all) =>
      all.map((each) => `${each.ariaLabel}:${each.getBoundingClientRect().x < 333 ? "L" : "R"}`).join(" "),
    );
    expect([sides, (await layoutOf(page))[1]]).toEqual(["w:L s:L p:R escape:R up:R down:R", []]);
  });

  test("is not zoomed by a pinch beside the picture", async () => {
    const page = await open("frogger", phone(390, 844));
    const devtools = await page.context().newCDPSession(page);
    for (let step = 0; step < 8; step++) {
      const touchPoints = [-1, 1].map((side, id) => ({ id, x: 195 + side * (20 + 20 * step), y: 120 }));
      await devtools.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect(await page.evaluate("new Promise(requestAnimationFrame).then(() => visualViewport.scale)")).toBe(1);
  });

  const framesInTenRefreshes = (page) =>
    page.evaluate(async () => {
      const before = game.frame;
      for (let left = 10; left > 0; left--) await new Promise(requestAnimationFrame);
      return game.frame - before;
    });

  test("waits without the focus, says how to go on, and takes that click for no move", async () => {
    const page = await open("puffer");
    const title = await page.evaluate("game.state");
    await page.keyboard.press("Shift+Tab");
    expect(await page.innerText("#paused:not([hidden])")).toBe("Paused. Click or tap here to play.");
    expect(await framesInTenRefreshes(page)).toBe(0);
    await page.mouse.click(400, 300);
    expect(await framesInTenRefreshes(page)).toBeGreaterThan(0);
    expect([await page.isVisible("#paused"), await page.evaluate("game.state")]).toEqual([false, title]);
  });

  test("does not wake a game that an error has stopped", async () => {
    const page = await open("a.xml", {}, { "a.xml": crowdedGame() });
    await page.waitForSelector("#notice:not(:empty)");
    await page.keyboard.press("Shift+Tab");
    expect(await page.isVisible("#paused")).toBe(false);
    await page.keyboard.press("Tab");
    expect(await framesInTenRefreshes(page)).toBe(0);
  });

  test("in a frame, leaves the keys and the scrolling to the page around it until it is clicked", async () => {
    const host = '<div style="height: 3000px"></div><iframe src="out.html" width="600" height="400"></iframe>';
    const page = await open("a.xml", {}, { "a.xml": counterGame(), "host.html": host }, "host.html");
    expect(await page.evaluate("[scrollY, document.activeElement.tagName]")).toEqual([0, "BODY"]);
    const frame = page.frames()[1];
    await frame.click("#paused");
    await frame.waitForFunction(() => game.frame > 0);
  });
});
