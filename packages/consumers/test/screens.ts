// Every renderer, each on a screen of 800 by 480 that a test can look at.
import { readFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { createCanvasRenderer } from "@tagcade/renderer-canvas";
import { createTerminalRenderer } from "@tagcade/renderer-terminal";
import { createScreen } from "@tagcade/testing/screen";
import { transform } from "esbuild";

const manual = readFileSync(new URL("../../../docs/renderers.md", import.meta.url), "utf8");
export const [, SVG_SOURCE] = /^```ts\n(.*?)^```/ms.exec(manual);
const { code } = await transform(SVG_SOURCE, { loader: "ts" });
export const { createSvgRenderer } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

function colorsOf(canvas) {
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return (x, y) => `#${Buffer.from(data.slice(4 * (y * width + x), 4 * (y * width + x) + 3)).toString("hex")}`;
}

/** `look` resolves to a function from a point of the screen to its colour. */
export const SCREENS = {
  canvas() {
    const canvas = createCanvas(800, 480);
    return { renderer: createCanvasRenderer(canvas, { createCanvas }), look: async () => colorsOf(canvas) };
  },
  terminal() {
    const screen = createScreen(80, 24);
    const writes = [];
    const output = { columns: 80, rows: 24, write: (text) => writes.push(text) };
    async function look() {
      await screen.write(writes.splice(0).join(""));
      return (x, y) => {
        const { glyph, foreground } = screen.cell(Math.floor(x / 10), Math.floor(y / 20));
        return /[\w<&]/.test(glyph) ? foreground : screen.pixel(Math.floor(x / 10), Math.floor(y / 10));
      };
    }
    return { renderer: createTerminalRenderer({ output }), look };
  },
  svg() {
    let shown: string;
    async function look() {
      const canvas = createCanvas(800, 480);
      canvas.getContext("2d").drawImage(await loadImage(Buffer.from(shown)), 0, 0);
      return colorsOf(canvas);
    }
    return { renderer: createSvgRenderer((svg) => (shown = svg)), look };
  },
};
