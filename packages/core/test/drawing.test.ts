import { circle, objectXml, rectangle } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { bitmap, run, start } from "./support/play.js";

test("a scene holds what is active and in view, in file order, and never changes", async () => {
  const objects = [
    objectXml("back", { velocity: [1, 0] }),
    objectXml("unshown"),
    objectXml("away", { at: [320, 0] }),
    objectXml("front", { sprite: circle(3) }),
  ];
  const game = await start(objects, { shows: ["front", "away", "back"] });
  const scene = game.draw();
  run(game, 3);
  expect(scene).toEqual({
    width: 320,
    height: 240,
    background: "#000000",
    items: [
      { kind: "rectangle", name: "back", x: 0, y: 0, width: 10, height: 10, color: "#ffffff" },
      { kind: "circle", name: "front", x: 0, y: 0, width: 6, height: 6, color: "#ffffff" },
    ],
  });
});

test("a bitmap is a picture of one pixel a cell, whose id follows its pixels", async () => {
  const flipped = bitmap(["*."], 4).replace("</bitmap>", "<flip>horizontal</flip></bitmap>");
  const game = await start(
    [flipped, bitmap([".*"]), bitmap(["*."])].map((sprite, n) => objectXml(`o${n}`, { sprite })),
  );
  const [a, b, c] = game.draw().items.flatMap((item) => (item.kind === "picture" ? [item] : []));
  expect(a).toMatchObject({ width: 8, height: 4, picture: { width: 2, height: 1, id: b.picture.id } });
  expect([...a.picture.pixels]).toEqual([0, 0, 0, 0, 255, 255, 255, 255]);
  expect(c.picture.id).not.toBe(a.picture.id);
});

test("a sprite with a heading is drawn in the middle of its square, turned to the nearest degree", async () => {
  const game = await start([
    objectXml("a", { sprite: rectangle(12, 5), at: [20, 20], traits: "<heading>-30.4</heading>" }),
  ]);
  expect(game.draw().items).toMatchObject([{ x: 20.5, y: 24, width: 12, height: 5, angle: 330 }]);
});

test("a line is drawn through the middles of the squares that it stamps", async () => {
  const sprite =
    "<sprite><line><from><x>0</x><y>0.4</y></from><to><x>8</x><y>2.5</y></to><thickness>2</thickness></line></sprite>";
  expect((await start([objectXml("a", { sprite, at: [10, 10] })])).draw().items).toMatchObject([
    { kind: "line", x1: 11, y1: 11, x2: 19, y2: 14 },
  ]);
});
