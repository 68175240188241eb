import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGame, play } from "@tagcade/core";
import { loadGameFile } from "@tagcade/loader/node";
import { readers } from "@tagcade/readers";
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

const GREY = "#999999";
const faded = (item, opacity = 0.6) => ({ ...item, opacity });
const pixelText = (text, more = {}) => ({ ...textAt(text, 100, 100, 240), font: "pixel", ...more });
/** White pixels of those alphas, in a row. */
const glass = (id, alphas) => ({
  ...pictureAt(SQUARE, []),
  picture: {
    id,
    width: alphas.length,
    height: 1,
    pixels: Uint8ClampedArray.from(alphas.flatMap((alpha) => [255, 255, 255, alpha])),
  },
});

/** What a renderer is free to leave out, as the manual's does. */
const FINER_SCENES = {
  "each kind of item seen through, and then a solid one": [
    sceneOf([
      faded(rectangleAt([0, 0, 100, 100])),
      faded(circleAt([100, 0, 100, 100])),
      faded(pictureAt([200, 0, 100, 100], ["*"])),
      faded(lineAt([350, 50, 450, 50], 40)),
      rectangleAt([500, 0, 100, 100]),
    ]),
    { "55,55": GREY, "155,55": GREY, "255,55": GREY, "405,55": GREY, "555,55": WHITE },
  ],
  "a veil over the whole window": [
    sceneOf([rectangleAt(SQUARE), faded(rectangleAt([0, 0, 800, 480], BLACK), 0.4)]),
    { "255,155": GREY, "5,5": BLACK },
  ],
  "a turned ellipse": [
    sceneOf([{ ...circleAt([200, 200, 400, 80]), kind: "ellipse", angle: 90 }]),
    { "405,65": WHITE, "425,245": WHITE, "435,65": BLACK, "255,245": BLACK },
  ],
  "a picture with partial alpha": [sceneOf([glass("pane", [153, 255])]), { "255,155": GREY, "355,155": WHITE }],
  "a big picture with partial alpha": [
    sceneOf([glass("panes", [...Array(40).fill(51), ...Array(40).fill(153)])]),
    { "255,155": "#333333", "355,155": GREY },
  ],
  "a tinted picture beside a plain one": [
    sceneOf([
      { ...pictureAt(SQUARE, ["r."]), tint: { color: BLUE, share: 0.6 } },
      pictureAt([400, 100, 200, 200], ["r."]),
    ]),
    { "255,155": "#660099", "355,155": BLACK, "455,155": RED },
  ],
  "a tint that keeps alpha": [
    sceneOf([{ ...glass("pane", [153, 255]), tint: { color: RED, share: 1 } }]),
    { "255,155": "#990000", "355,155": RED },
  ],
  "the pixel font": [
    sceneOf([pixelText("Lg")]),
    { "105,105": WHITE, "195,235": WHITE, "125,105": BLACK, "205,235": BLACK, "265,275": WHITE },
  ],
  "the pixel font, mirrored and seen through": [
    sceneOf([pixelText("L", { mirror: true, opacity: 0.6 })]),
    { "215,105": GREY, "125,235": GREY, "105,105": BLACK },
  ],
  "the pixel font, turned": [sceneOf([pixelText("L", { angle: 180 })]), { "215,275": WHITE, "105,105": BLACK }],
  "the pixel font after a wide letter": [
    sceneOf([pixelText("猫L", { width: 360 })]),
    { "345,105": WHITE, "365,105": BLACK, "435,235": WHITE },
  ],
};

const pointsIn = (left, top, width, height) =>
  Array.from({ length: (width * height) / 4 }, (_, at) => [
    left + ((2 * at) % width),
    top + 2 * Math.floor((2 * at) / width),
  ]);

describe.each(Object.entries(SCREENS))("the %s renderer", (name, open) => {
  /** Shows the scene over an earlier one, of which nothing may be left. */
  function show(scene) {
    const { renderer, look } = open();
    renderer.render(sceneOf([rectangleAt([0, 0, 800, 480], "#00ff00")]));
    renderer.render(scene);
    return look().finally(renderer.dispose);
  }

  test.each(Object.entries({ ...SCENES, ...(name !== "svg" && FINER_SCENES) }))(
    "draws %s",
    async (_, [scene, wanted]) => {
      const colorAt = await show(scene);
      const seen = Object.keys(wanted).map((point) => [point, colorAt(...point.split(",").map(Number))]);
      expect(Object.fromEntries(seen)).toEqual(wanted);
    },
  );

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

const GAMES = new URL("../../../games/", import.meta.url);

test.each(JSON.parse(readFileSync(new URL("games.json", GAMES), "utf8")).filter(({ file }) => file.endsWith(".xml")))(
  "the manual's SVG renderer runs $name",
  async ({ file }) => {
    const game = createGame(
      (await loadGameFile(fileURLToPath(new URL(file, GAMES)), { plugins: [readers] })).definition,
    );
    const shown = [];
    const renderer = createSvgRenderer((svg) => shown.push(svg));
    renderer.render(game.draw());
    for (const key of ["space", "enter"]) {
      game.press(key);
      game.step();
      game.release(key);
    }
    for (let frame = 0; frame < 20; frame++) game.step();
    renderer.render(game.draw());
    for (const svg of shown) {
      expect(svg).toMatch(/<g |<path /);
      expect(svg).not.toMatch(/NaN|undefined|#[\da-f]{8}/);
    }
  },
);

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
