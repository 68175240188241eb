import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, it } from "vitest";
import { load } from "./page.js";

const sizes = (page) => page.evaluate(() => [canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height]);

const showBlank = (page) =>
  page.evaluate(() => {
    window.renderer = createCanvasRenderer(canvas);
    renderer.render(sceneOf([], 200, 100));
    return refreshes(4);
  });

describeInBrowser("drawing on a canvas", (openPage) => {
  it.each([
    ["<canvas>", [200, 100, 400, 200]],
    ['<canvas width="60" height="50">', [60, 50, 120, 100]],
    ['<canvas style="width: 600px">', [600, 300, 1200, 600]],
    ['<canvas style="height: 50px">', [100, 50, 200, 100]],
    ['<canvas style="max-width: 100px">', [100, 50, 200, 100]],
    ['<canvas style="width: 300px; height: 300px; padding: 10px">', [320, 320, 600, 600]],
    ['<canvas style="zoom: 2">', [200, 100, 800, 400]],
  ])("gives %s a pixel for each of a dense screen's", async (html, expected) => {
    const page = await load(await openPage({ deviceScaleFactor: 2 }), html);
    await showBlank(page);
    expect(await sizes(page)).toEqual(expected);
  });

  it.each([
    ["left: 0.4px; top: 0.4px; width: 200.3px; height: 100.3px", [201, 101]],
    ["left: 0.6px; top: 0.6px; width: 200.6px; height: 100.6px", [200, 100]],
  ])("has just the pixels that it covers at %s, so that it is never resampled", async (style, expected) => {
    const page = await load(await openPage(), `<canvas style="position: absolute; ${style}">`);
    await showBlank(page);
    expect((await sizes(page)).slice(2)).toEqual(expected);
  });

  it.each([
    ["Hello_", "ltr", "right"],
    ["Hello_", "rtl", "right"],
    ["שלום_", "ltr", "left"],
    ["שלום_", "rtl", "left"],
    ["1 سلام_", "ltr", "left"],
    ["123_", "rtl", "right"],
  ])("ends %s, in a page that runs %s, on the %s", async (text, direction, side) => {
    const page = await load(await openPage(), `<canvas dir="${direction}">`);
    const blankEnds = await page.evaluate((line) => {
      createCanvasRenderer(canvas).render(sceneOf([{ ...textAt(line, 0, 0), width: 400, height: 100 }], 400, 100));
      // Only the underscore has no ink above the baseline.
      const isBlank = (x) =>
        canvas
          .getContext("2d")
          .getImageData(x, 0, 40, 78)
          .data.every((byte, at) => at % 4 === 3 || !byte);
      return Object.entries({ left: 0, right: 360 }).flatMap(([name, x]) => (isBlank(x) ? name : []));
    }, text);
    expect(blankEnds).toEqual([side]);
  });

  it("leaves padding out of the very first frame", async () => {
    const page = await load(await openPage(), '<canvas style="width: 200px; height: 100px; padding: 5px 20px">');
    const size = await page.evaluate(() => {
      createCanvasRenderer(canvas).render(sceneOf([], 200, 100));
      return [canvas.width, canvas.height];
    });
    expect(size).toEqual([200, 100]);
  });

  it("follows a resize and a zoom with no new frame, and keeps the aspect", async () => {
    const page = await load(await openPage(), '<canvas style="width: 100vw; height: 100vh; display: block">');
    await showBlank(page);
    await page.setViewportSize({ width: 400, height: 400 });
    await page.waitForFunction(() => canvas.width === 400);
    const column = await page.evaluate(() => [99, 100, 299, 300].map((y) => colorAt(0, y)));
    expect(column).toEqual(["clear", "#000000", "#000000", "clear"]);
    const devtools = await page.context().newCDPSession(page);
    const zoomed = { width: 320, height: 320, deviceScaleFactor: 1.5, mobile: false };
    await devtools.send("Emulation.setDeviceMetricsOverride", zoomed);
    await page.waitForFunction(() => canvas.width === 480 && colorAt(479, 240) === "#000000");
  });

  it("leaves the element as it found it", async () => {
    const page = await load(await openPage({ deviceScaleFactor: 2 }));
    await showBlank(page);
    await page.evaluate(() => renderer.dispose());
    expect(await sizes(page)).toEqual([300, 150, 300, 150]);
  });

  it("draws each kind of item, turned or not, and skips unknown kinds", async () => {
    const page = await load(await openPage());
    const colors = await page.evaluate(() => {
      const items = [
        rectangleAt([10, 10, 40, 4], "#ff0000", 90),
        circleAt([100, 0, 40, 40], "#00ff00"),
        lineAt([200, 10, 240, 10], 4),
        lineAt([260, 10, 260, 10], 4),
        pictureAt([300, 0, 40, 40], ["r.", "b*"], 90),
        rectangleAt([400.4, 0, 0.1, 0.1]),
        { ...rectangleAt([0, 0, 800, 480]), kind: "hologram" },
      ];
      createCanvasRenderer(canvas).render(sceneOf(items));
      return {
        rectangle: [colorAt(30, 28), colorAt(12, 12)],
        circle: [colorAt(120, 20), colorAt(101, 1)],
        line: [colorAt(198, 8), colorAt(197, 8), colorAt(260, 10)],
        picture: [colorAt(330, 10), colorAt(310, 10), colorAt(330, 30)],
        speck: colorAt(400, 0),
      };
    });
    expect(colors).toEqual({
      rectangle: ["#ff0000", "#000000"],
      circle: ["#00ff00", "#000000"],
      line: ["#ffffff", "#000000", "#ffffff"],
      picture: ["#ff0000", "#0000ff", "#000000"],
      speck: "#ffffff",
    });
  });

  it("neither smooths pixel art nor leaves seams, at an odd scale", async () => {
    const page = await load(await openPage({ deviceScaleFactor: 1.3 }));
    const colors = await page.evaluate(() => {
      const tiles = [0, 1, 2].map((tile) => rectangleAt([33 + 23 * tile, 0, 23, 20], "#0000ff"));
      createCanvasRenderer(canvas).render(sceneOf([pictureAt([0, 0, 33, 20], ["rb"]), ...tiles], 100, 20));
      return [...new Set(Array.from({ length: canvas.width }, (_, x) => colorAt(x, 5)))];
    });
    expect(colors).toEqual(["#ff0000", "#0000ff"]);
  });

  it("fits text to its box", async () => {
    const page = await load(await openPage());
    const [left, top, right, bottom] = await page.evaluate(() => {
      createCanvasRenderer(canvas).render(sceneOf([textAt("MgyW", 20, 20, 40)], 120, 70));
      const lit = Array.from({ length: 120 * 70 }, (_, at) => [at % 120, Math.floor(at / 120)]).filter(
        ([x, y]) => colorAt(x, y) > "#8",
      );
      return [Math.min, Math.max].flatMap((most) => [0, 1].map((axis) => most(...lit.map((pixel) => pixel[axis]))));
    });
    for (const slack of [left - 20, top - 20, 100 - right, 50 - bottom]) {
      expect(slack).toBeGreaterThanOrEqual(0);
      expect(slack).toBeLessThan(6);
    }
  });

  it("draws on a canvas that is no element, keeping each picture in one that the host makes", async () => {
    const page = await load(await openPage());
    const found = await page.evaluate(() => {
      let made = 0;
      const createCanvas = (width, height) => ++made && new OffscreenCanvas(width, height);
      window.canvas = new OffscreenCanvas(40, 40);
      const renderer = createCanvasRenderer(canvas, { createCanvas });
      for (const x of [0, 10]) renderer.render(sceneOf([pictureAt([x, 0, 10, 10], ["r"])], 20, 20));
      return [made, canvas.width, colorAt(39, 19)];
    });
    expect(found).toEqual([1, 40, "#ff0000"]);
  });

  it("keeps the pixel font sharp at an odd scale and place", async () => {
    const page = await load(await openPage({ deviceScaleFactor: 1.25 }));
    const bytes = await page.evaluate(() => {
      const items = [12, 17, 24].map((size, at) => ({ ...textAt("Sharp?", 0.3, 20.5 * at, size), font: "pixel" }));
      createCanvasRenderer(canvas).render(sceneOf(items, 80, 64));
      return [...new Set(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data)];
    });
    expect(bytes).toEqual([0, 255]);
  });

  it("fades a large picture through its tints on a few canvases", async () => {
    const page = await load(await openPage());
    const [made, colors] = await page.evaluate(() => {
      let count = 0;
      const createCanvas = (width, height) => ++count && new OffscreenCanvas(width, height);
      const renderer = createCanvasRenderer(canvas, { createCanvas });
      const pixels = new Uint8ClampedArray(4 * 2048 * 1024).fill(255);
      const picture = { id: "large", width: 2048, height: 1024, pixels };
      const items = [1, 0.2, 0.4, 0.6, 0.8, 1].map((share, at) => ({
        ...pictureAt([10 * at, 0, 10, 10], []),
        picture,
        tint: { color: at ? "#ff0000" : "#0000ff", share },
      }));
      renderer.render(sceneOf(items, 60, 10));
      return [count, items.map(({ x }) => colorAt(x, 0))];
    });
    expect(colors).toEqual(["#0000ff", "#ffcccc", "#ff9999", "#ff6666", "#ff3333", "#ff0000"]);
    expect(made).toBe(5);
  });
});
