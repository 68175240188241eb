import { readFileSync } from "node:fs";
import { createGame, play } from "@tagcade/core";
import { describeInBrowser } from "@tagcade/testing/browser";
import { circleAt, lineAt, pictureAt, rectangleAt, sceneOf, textAt } from "@tagcade/testing/scene";
import { describe, expect, test } from "vitest";
import { createSvgRenderer, SCREENS, SVG_SOURCE } from "./screens.js";

const [BLACK, WHITE, RED, BLUE] = ["#000000", "#ffffff", "#ff0000", "#0000ff"];
const SQUARE = [200, 100, 200, 200];

/** A scene, and the colours that it has at some points. */
const SCENES = {
  "the background": [
    { ...sceneOf([]), background: BLUE },
    { "5,5": BLUE, "795,475": BLUE },
  ],
  "a rectangle": [
    sceneOf([rectangleAt(SQUARE, RED)]),
    { "205,105": RED, "395,295": RED, "195,105": BLACK, "395,305": BLACK },
  ],
  "a turned rectangle": [
    sceneOf([rectangleAt([200, 210, 400, 60], RED, 45)]),
    { "505,345": RED, "505,135": BLACK, "585,245": BLACK },
  ],
  "a circle": [sceneOf([circleAt(SQUARE)]), { "305,205": WHITE, "215,205": WHITE, "205,105": BLACK }],
  "a line, past its ends": [
    sceneOf([lineAt([200, 200, 600, 200], 60)]),
    { "405,185": WHITE, "615,205": WHITE, "405,255": BLACK, "655,205": BLACK },
  ],
  "a picture, clear in part": [
    sceneOf([rectangleAt(SQUARE), pictureAt(SQUARE, ["rb", ".r"])]),
    { "295,155": RED, "305,155": BLUE, "255,255": WHITE, "355,255": RED },
  ],
  "a turned picture": [
    sceneOf([pictureAt(SQUARE, ["rb", ".."], 90)]),
    { "355,155": RED, "355,255": BLUE, "255,155": BLACK },
  ],
  "the later item in front": [
    sceneOf([rectangleAt(SQUARE, RED), rectangleAt([300, 100, 200, 200], BLUE)]),
    { "255,155": RED, "355,155": BLUE },
  ],
  "what sticks out of the window": [
    sceneOf([rectangleAt([-100, -100, 200, 200], RED), rectangleAt([700, 400, 900, 900], BLUE)]),
    { "5,5": RED, "795,475": BLUE, "405,245": BLACK },
  ],
  "all but a kind that it does not know": [
    sceneOf([{ kind: "hologram", name: "later" }, rectangleAt(SQUARE, RED)]),
    { "255,155": RED, "5,5": BLACK },
  ],
};

const pointsIn = (left, top, width, height) =>
  Array.from({ length: (width * height) / 4 }, (_, at) => [
    left + ((2 * at) % width),
    top + 2 * Math.floor((2 * at) / width),
  ]);

describe.each(Object.entries(SCREENS))("the %s renderer", (_, open) => {
  /** Shows the scene over an earlier one, of which nothing may be left. */
  function show(scene) {
    const { renderer, look } = open();
    renderer.render(sceneOf([rectangleAt([0, 0, 800, 480], "#00ff00")]));
    renderer.render(scene);
    return look().finally(renderer.dispose);
  }

  test.each(Object.entries(SCENES))("draws %s", async (_, [scene, wanted]) => {
    const colorAt = await show(scene);
    const seen = Object.keys(wanted).map((point) => [point, colorAt(...point.split(",").map(Number))]);
    expect(Object.fromEntries(seen)).toEqual(wanted);
  });

  test("draws a text in its box and its colour", async () => {
    const colorAt = await show(sceneOf([textAt("<HI> & BYE", 200, 200, 80, RED)]));
    expect(pointsIn(200, 200, 400, 60).map((point) => colorAt(...point))).toContain(RED);
    expect(new Set(pointsIn(0, 0, 800, 160).map((point) => colorAt(...point)))).toEqual(new Set([BLACK]));
  });
});

test("a game whose renderer is swapped in mid-game goes on to the same hash", async () => {
  const [definition, replay, hashes] = ["definition", "replay", "hashes"].map((form) =>
    JSON.parse(readFileSync(new URL(`../format-2/fair.${form}.json`, import.meta.url), "utf8")),
  );
  const game = createGame(definition, { replay });
  const session = play(game, { clock: { start: () => () => {} } });
  const opens = Object.values(SCREENS);
  for (const [turn, [frame, hash]] of Object.entries(hashes).entries()) {
    const { renderer, look } = opens[turn % opens.length]();
    const before = game.hash();
    session.use({ renderer });
    expect(game.hash()).toBe(before);
    const colorAt = await look();
    expect(pointsIn(0, 0, 800, 20).map((point) => colorAt(...point))).toContain(definition.window.background);
    while (game.frame < Number(frame)) session.step();
    expect(game.hash()).toBe(hash);
    renderer.dispose();
  }
  session.stop();
});

test("the manual's SVG renderer takes under 80 lines, and imports only types", () => {
  expect(SVG_SOURCE.split("\n").length).toBeLessThan(80);
  expect(SVG_SOURCE.match(/\bimport\b.*/g)).toEqual([expect.stringMatching(/^import type .* "@tagcade\/model";$/)]);
});

describeInBrowser("the manual's SVG renderer in a page", (openPage) => {
  test("keeps a text as text, in a well-formed document", async () => {
    let svg: string;
    createSvgRenderer((shown) => (svg = shown)).render(sceneOf([textAt("</text><b>&amp;\x07", 0, 0)]));
    const read = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement.textContent;
    expect(await (await openPage()).evaluate(read, svg)).toBe("</text><b>&amp;\ufffd");
  });
});
