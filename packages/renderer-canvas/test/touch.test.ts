import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, it } from "vitest";
import { load } from "./page.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
const PAGE = `<meta name="viewport" content="width=device-width"><canvas style="width: 300px; height: 300px"></canvas>
  <input><nav></nav><div style="height: 9000px"></div>`;

describeInBrowser("the pointer and touch", (openPage) => {
  async function start(bound, { device = PHONE, html = PAGE, buttons = undefined } = {}) {
    const page = await load(await openPage(device), html);
    await page.evaluate(
      ([keys, where]) => {
        createCanvasRenderer(canvas).render(sceneOf([], 200, 100));
        const touchButtons = where && document.querySelector(where);
        Object.assign(window, { events: [], input: createCanvasInput(canvas, { touchButtons }) });
        input.bind(keys);
        input.listen(({ type, key, x, y }) => events.push(key ? (type === "press" ? "+" : "-") + key : `@${x},${y}`));
      },
      [bound, buttons],
    );
    const taken = () => page.evaluate(() => refreshes().then(() => events.splice(0).join(" ")));
    const devtools = await page.context().newCDPSession(page);
    /** Each finger is on a key's button, midway between several, or at a point. */
    async function touch(type, ...fingers) {
      const touchPoints = [];
      for (const [id, finger] of fingers.entries()) {
        const keys = typeof finger === "string" ? finger.split(" ") : [];
        const boxes = await Promise.all(keys.map((key) => page.getByLabel(key, { exact: true }).boundingBox()));
        const mean = (at, size) => boxes.reduce((sum, box) => sum + box[at] + box[size] / 2, 0) / boxes.length;
        touchPoints.push({ id, ...(keys.length ? { x: mean("x", "width"), y: mean("y", "height") } : finger) });
      }
      await devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
      return taken();
    }
    const offered = () => page.$$eval("[role=button]", (all) => all.map((each) => each.ariaLabel).join(" "));
    return { page, taken, touch, offered };
  }

  it.each([
    ["letterboxing", "width: 400px; height: 400px", 1, [101, 151]],
    ["pillarboxing on a dense screen", "width: 400px; height: 100px", 2.625, [150.5, 25.5]],
    ["a border and padding", "width: 400px; height: 200px; border: 7px solid; padding: 10px 20px", 2, [128, 68]],
    ["a transform", "width: 200px; height: 100px; padding: 5px; scale: 2; transform-origin: 0 0", 1, [111, 61]],
  ])("points in the scene's pixels under %s", async (_, style, deviceScaleFactor, [x, y]) => {
    const html = `<canvas style="${style}"></canvas>`;
    const { page, taken } = await start(["click"], { device: { deviceScaleFactor }, html });
    await page.mouse.click(x, y);
    expect(await taken()).toBe("@50,25 @50,25 +click -click");
  });

  it("follows a drag out of the canvas, and offers a mouse no buttons", async () => {
    const { page, taken, offered } = await start(["click", "left"], { device: {} });
    await page.mouse.move(150, 150);
    await page.mouse.down();
    await page.mouse.move(700, 500);
    await page.mouse.up();
    expect([await taken(), await offered()]).toEqual(["@100,50 @100,50 +click @199,99 -click", ""]);
  });

  it("takes a finger as a point, a press and a release, with no scrolling", async () => {
    const { page, touch } = await start(["click"]);
    expect(await touch("Start", { x: 151, y: 211 })).toBe("@100,90 +click");
    expect(await touch("Move", { x: 151, y: 91 })).toBe("@100,10");
    expect([await touch("End"), await page.evaluate(() => scrollY)]).toEqual(["-click", 0]);
  });

  it.each([
    ["p w a s d left right up down click space", "up down left right space p"],
    ["a d w enter", "w a d enter"],
    ["s left right", "left right s"],
  ])("offers for %s the buttons %s", async (bound, buttons) => {
    expect(await (await start(bound.split(" "))).offered()).toBe(buttons);
  });

  it("holds several buttons, and follows a thumb as it slides", async () => {
    const { page, touch } = await start(["left", "right", "up", "down", "space"]);
    expect(await touch("Start", "left")).toBe("+left");
    expect(await touch("Start", "left", "space")).toBe("+space");
    expect(await touch("Move", "left up", "space")).toBe("+up");
    expect(await touch("Move", "left right", "space")).toMatch(/^(-left -up|-up -left)$/);
    expect(await touch("Move", "right", "space")).toBe("+right");
    expect((await touch("End")).split(" ").sort()).toEqual(["-right", "-space"]);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale, canvas.matches(":focus")])).toEqual([0, 1, true]);
  });

  it("does not press the button that comes up under a finger", async () => {
    const { page, touch } = await start(["enter"]);
    await touch("Start", "enter");
    await page.evaluate(() => input.bind(["space", "p"]));
    expect([await touch("Move", { x: 340, y: 790 }), await touch("End")]).toEqual(["", "-enter"]);
  });

  it.each([
    ["the focus moves", (page) => page.focus("input")],
    ["the game is scrolled away", (page) => page.evaluate(() => scrollTo(0, 2000))],
    ["it is disposed of", (page) => page.evaluate(() => input.dispose())],
  ])("lets go and leaves the page when %s", async (_, leave) => {
    const { page, touch, taken } = await start(["space"]);
    await touch("Start", "space");
    await leave(page);
    await page.waitForSelector(".tagcade-buttons", { state: "detached" });
    expect(await taken()).toBe("-space");
  });

  it("puts the buttons where it is told, or nowhere", async () => {
    const { page, touch } = await start(["space"], { buttons: "nav" });
    await page.focus("input");
    expect([await page.locator("nav [role=button]").count(), await touch("Start", "space")]).toEqual([1, "+space"]);
    expect(await (await start(["space"], { buttons: false })).offered()).toBe("");
  });
});
