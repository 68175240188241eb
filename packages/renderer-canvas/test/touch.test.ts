import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, it } from "vitest";
import { load } from "./page.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
const PAGE = `<meta name="viewport" content="width=device-width"><canvas style="width: 300px; height: 300px"></canvas>
  <input><nav></nav><div style="height: 9000px"></div>`;

describeInBrowser("the pointer and touch", (openPage) => {
  async function start(bound, { device = PHONE, html = PAGE, buttons = undefined, effects = undefined } = {}) {
    const page = await load(await openPage(device), html);
    await page.evaluate(
      ([keys, where, does]) => {
        createCanvasRenderer(canvas).render(sceneOf([], 200, 100));
        const touchButtons = where && document.querySelector(where);
        const inputs = keys.map((key, line) => ({ key, commands: [{ verb: does?.[line], source: { line } }] }));
        const definition = does && { kind: "game", roles: [], objects: [], states: [{ inputs, shows: [] }] };
        Object.assign(window, { events: [], input: createCanvasInput(canvas, { touchButtons, definition }) });
        input.bind(keys);
        input.listen(({ type, key, x, y }) => events.push(key ? (type === "press" ? "+" : "-") + key : `@${x},${y}`));
      },
      [bound, buttons, effects],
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
    ["CSS zoom", "zoom: 2; border: 5px solid; padding: 3px", 1, [117, 67]],
  ])("points in the scene's pixels under %s", async (_, style, deviceScaleFactor, [x, y]) => {
    const html = `<canvas style="${style}"></canvas>`;
    const { page, taken } = await start(["click"], { device: { deviceScaleFactor }, html });
    await page.mouse.click(x, y);
    expect(await taken()).toBe("@50,25 @50,25 +click -click");
  });

  it("gives the right button as rightclick, with no menu, only where that is bound", async () => {
    const { page, taken } = await start(["rightclick"], { device: {} });
    await page.evaluate(() =>
      addEventListener("contextmenu", (event) => events.push(event.defaultPrevented ? "" : "menu")),
    );
    const keysOfClick = async () => {
      await page.mouse.click(150, 150, { button: "right" });
      return (await taken()).match(/[+-]\w+|menu/g);
    };
    expect(await keysOfClick()).toEqual(["+rightclick", "-rightclick"]);
    await page.evaluate(() => input.bind(["click"]));
    expect(await keysOfClick()).toEqual(["menu"]);
  });

  it("makes a long press rightclick, and a touch click only by ending sooner", async () => {
    const { page, taken, touch, offered } = await start(["click", "rightclick"]);
    await page.clock.install();
    await page.evaluate(() => Object.assign(window, { refreshes: async () => {} }));
    await page.clock.pauseAt(Date.now() + 60_000);
    expect(await touch("Start", { x: 150, y: 150 })).not.toContain("click");
    expect(await touch("End")).toBe("+click -click");
    await touch("Start", { x: 150, y: 150 });
    await page.clock.runFor(500);
    expect(await taken()).toBe("+rightclick");
    expect([await touch("End"), await offered()]).toEqual(["-rightclick", ""]);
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

  it.each([
    ["aabb", "up down"],
    ["abcd", "w s up down"],
  ])("offers for up, w, down and s, when they do %s, the buttons %s", async (effects, buttons) => {
    expect(await (await start(["up", "w", "down", "s"], { effects })).offered()).toBe(buttons);
  });

  it("offers one button for keys that all do the one thing that there is to do", async () => {
    expect(await (await start(["r", "space", "p"], { effects: "aab" })).offered()).toBe("space p");
  });

  it("lets two players hold their pads at once", async () => {
    const { touch } = await start(["w", "s", "up", "down"], { effects: "abcd" });
    expect([await touch("Start", "w"), await touch("Start", "w", "down")]).toEqual(["+w", "+down"]);
  });

  it("takes a second finger's tap while the first rests, and points where the second is", async () => {
    const { touch } = await start(["click"]);
    const second = { x: 31, y: 91 };
    await touch("Start", { x: 151, y: 211 });
    expect(await touch("Start", { x: 151, y: 211 }, second)).toBe("@20,10 -click +click");
    expect(await touch("Move", { x: 190, y: 211 }, second)).not.toMatch(/,90/);
    expect(await touch("End")).toBe("-click");
  });

  it("takes a second finger's tap on a button that is held", async () => {
    const { touch } = await start(["space"]);
    await touch("Start", "space");
    expect([await touch("Start", "space", { x: 330, y: 790 }), await touch("End")]).toEqual([
      "-space +space",
      "-space",
    ]);
  });

  it.each([
    ["space", undefined, " +space -space"],
    ["escape enter", undefined, " +enter -enter"],
    ["enter r", "aa", " +enter -enter"],
    ["enter r", "ab", ""],
    ["space click", "aa", ""],
    ["p", undefined, ""],
  ])("ends a tap on the picture, where %s do %s, with%s", async (bound, effects, pressed) => {
    const { touch } = await start(bound.split(" "), { effects });
    await touch("Start", { x: 151, y: 211 });
    expect(await touch("End")).toBe(`-click${pressed}`);
  });

  it("takes for that key neither a drag, nor a mouse, nor a tap that began in another state", async () => {
    const { page, touch, taken } = await start(["space"]);
    await touch("Start", { x: 151, y: 211 });
    await touch("Move", { x: 151, y: 100 });
    expect(await touch("End")).toBe("-click");
    await touch("Start", { x: 151, y: 211 });
    await page.evaluate(() => input.bind(["enter"]));
    expect(await touch("End")).toBe("-click");
    await page.mouse.click(151, 211);
    expect(await taken()).not.toContain("enter");
  });

  it("keeps floating buttons in their corner, at their size, when the page is pinched", async () => {
    const { page } = await start(["space"]);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
    const onScreen = () => {
      const { x, y, width } = document.querySelector("[role=button]").getBoundingClientRect();
      const { offsetLeft, offsetTop, scale } = visualViewport;
      return [x - offsetLeft, y - offsetTop, width, 1].map((length) => Math.round(length * scale));
    };
    await expect.poll(() => page.evaluate(onScreen), { timeout: 30_000 }).toEqual([314, 768, 68, 2]);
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
