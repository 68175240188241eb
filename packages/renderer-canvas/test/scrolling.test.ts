import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, it } from "vitest";
import { load } from "./page.js";

describeInBrowser("a scrolling view", (openPage) => {
  it.each(["rectangle", "picture"])("shows no crack between %s tiles at any offset", async (kind) => {
    const page = await load(await openPage());
    const cracked = await page.evaluate((shape) => {
      const found = [];
      for (const size of [70, 100, 110, 150, 233]) {
        const target = new OffscreenCanvas(size, size);
        const renderer = createCanvasRenderer(target);
        for (let offset = 0; offset < 12; offset += 1 / 6) {
          const tiles = Array.from({ length: 100 }, (_, at) => {
            const box = [12 * (at % 10) - offset, 12 * Math.floor(at / 10) - offset, 12, 12];
            return shape === "picture" ? pictureAt(box, ["**", "**"]) : rectangleAt(box);
          });
          renderer.render(sceneOf(tiles, 100, 100));
          if (target.getContext("2d").getImageData(0, 0, size, size).data.includes(0)) found.push([size, offset]);
        }
      }
      return found;
    }, kind);
    expect(cracked).toEqual([]);
  });

  it("keeps the order of lines that share a stroke and of what lies between them", async () => {
    const page = await load(await openPage());
    const colors = await page.evaluate(() => {
      const [first, second, third] = [10, 20, 30].map((y) => lineAt([0, y, 90, y]));
      const items = [first, second, rectangleAt([0, 15, 90, 20], "#ff0000"), third];
      createCanvasRenderer(canvas).render(sceneOf(items, 100, 100));
      return [10, 20, 30].map((y) => colorAt(50, y));
    });
    expect(colors).toEqual(["#ffffff", "#ff0000", "#ffffff"]);
  });

  it("keeps each pixel of a picture at its size, where the canvas's pixels fall just between two", async () => {
    const page = await load(await openPage());
    const shimmering = await page.evaluate(() =>
      [1.125, 1.25, 1.5, 1.75, 2.5].filter((scale) => {
        const target = new OffscreenCanvas(640 * scale, 8 * scale);
        const renderer = createCanvasRenderer(target);
        const looks = Array.from({ length: 16 }, (_, step) => {
          const scroll = { x: 24 * step, y: 0 };
          renderer.render(sceneOf([{ ...pictureAt([400 - scroll.x, 0, 16, 8], ["rb".repeat(8)]), scroll }], 640, 8));
          return target
            .getContext("2d")
            .getImageData((400 - scroll.x) * scale, 2, 16 * scale, 1)
            .data.join();
        });
        return new Set(looks).size > 1;
      }),
    );
    expect(shimmering).toEqual([]);
  });
});
