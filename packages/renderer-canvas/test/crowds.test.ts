import { describeInBrowser } from "@tagcade/testing/browser";
import { expect, it } from "vitest";
import { load } from "./page.js";

/** In the page: draws two crowds with other things between, and again with their runs broken up by empty boxes. */
function compare([width, height]) {
  const pictureOf = (columns, rows, alphas) => ({
    id: `${columns} ${rows} ${alphas}`,
    width: columns,
    height: rows,
    pixels: new Uint8ClampedArray(4 * columns * rows).map((_, at) =>
      at % 4 === 3 ? alphas[(at >> 2) % alphas.length] : (at * 37) % 256,
    ),
  });
  const pictures = [pictureOf(8, 8, [255]), pictureOf(5, 7, [255, 0, 255]), pictureOf(16, 3, [0, 255])];
  const crowdOf = (shift) =>
    Array.from({ length: 400 }, (_, n) => {
      const picture = pictures[n % 3];
      const zoom = [1, 1, 2, 0.6, 0.01][n % 5];
      const [x, y] = [((n * 37.3 + shift) % 190) - 20, ((n * 11.7 + shift) % 150) - 20];
      const scroll = n % 2 ? { x: 3.4, y: shift } : undefined;
      return {
        kind: "picture",
        name: "",
        x,
        y,
        width: picture.width * zoom,
        height: picture.height * zoom,
        picture,
        scroll,
      };
    });
  const middle = { ...crowdOf(0)[0], x: 60, y: 40, width: 20, height: 20 };
  const sceneAt = (shift) => [
    rectangleAt([10, 10, 90, 60], "#ff0000"),
    ...crowdOf(shift),
    { ...middle, x: 0, tint: { color: "#00ff00", share: 0.5 } },
    { ...middle, x: 30, picture: pictureOf(4, 4, [128]) },
    { ...middle, opacity: 0.5, angle: 30 },
    ...crowdOf(shift + 5.5),
  ];
  const [joined, apart] = [(item) => item, (item) => [item, rectangleAt([0, 0, 0, 0])]].map((spread) => {
    const target = new OffscreenCanvas(width, height);
    const context = target.getContext("2d");
    const drawImage = context.drawImage.bind(context);
    let calls = 0;
    context.drawImage = (...given) => {
      calls++;
      drawImage(...given);
    };
    const renderer = createCanvasRenderer(target);
    for (const shift of [0, 2.25]) renderer.render(sceneOf(sceneAt(shift).flatMap(spread), 160, 120));
    return { calls: calls / 2, bytes: context.getImageData(0, 0, width, height).data };
  });
  const differing = joined.bytes.filter((byte, at) => byte !== apart.bytes[at]).length;
  return { joined: joined.calls, apart: apart.calls, differing };
}

describeInBrowser("a crowd of small pictures", (openPage) => {
  it("is drawn in one call, with the pixels that a call for each would give, at any scale", async () => {
    const page = await load(await openPage());
    for (const size of [
      [160, 120],
      [320, 240],
      [200, 150],
      [240, 300],
      [291, 167],
      [107, 80],
    ])
      expect(await page.evaluate(compare, size), `${size}`).toEqual({ joined: 5, apart: 803, differing: 0 });
  });
});
