import { bundle } from "@tagcade/testing/bundle";

const library = bundle(`
  import * as renderer from "@tagcade/renderer-canvas";
  import * as scenes from "@tagcade/testing/scene";
  Object.assign(window, renderer, scenes, {
    canvas: document.querySelector("canvas"),
    colorAt(x, y) {
      const [red, green, blue, alpha] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      return alpha === 0 ? "clear" : "#" + ((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1);
    },
    async refreshes(count = 2) {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    },
  });`);

/** Fills a page, and gives its scripts this package and the scene makers as globals. */
export async function load(page, html = "<canvas></canvas>") {
  await page.setContent(`<!doctype html><body style="margin: 0">${html}`);
  await page.addScriptTag({ content: await library });
  return page;
}
