import { readFileSync } from "node:fs";
import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { expect, test } from "vitest";
import { figuresOfGame } from "../src/display/figures.js";
import { itemAt } from "../src/display/pick.js";
import { clickScene, describePlayground, eventually, live, openFiles, textOf } from "./pages/site.js";
import { helpIn, offered } from "./typed.js";

const BOOM = readFileSync(new URL("../../../packages/schema/test/boom.wav", import.meta.url));
const GARDEN = `<tagcade>
  <window name="Garden" width="320" height="240"/>
  <palette>
    r #e43b44  w white <!-- not red -->
    k #18142580
  </palette>
  <sheet name="bug" cell="2, 2" scale="10" palette="g green">rwgk wrkg</sheet>
  <sound name="boom" path="boom.wav"/>
  <object name="hero" position="20, 20">
    <image name="idle" sheet="bug" frames="0 1" frame="0"/>
    <hitbox size="10, 10"/>
    <draw zoom="2" offset="100, 0" tint="#ff000080"/>
  </object>
  <object name="zone" position="200, 200"><hitbox size="8, 6"/></object>
  <object name="rain"><bitmap scale="10">*... .... .... ....</bitmap><draw tile="all"/></object>
  <state name="playing" shows="hero zone rain" music="boom"><camera object="hero" lag="1"/></state>
</tagcade>`;

const build = await loadGame(GARDEN, { read: async () => BOOM });

test.for([
  ['<object><image sheet="', "bug"],
  ['<object><circle name="idle"/><image then="', "idle"],
  ['<state music="', "boom"],
  ['<sound path="', "boom.wav"],
  ['<object><draw zoom="cam', "camera.x"],
  ['<object><hitbox size="1, hero.', "hero.width"],
  ['<object><draw tile="', "all"],
  ["<palette>r re", "red"],
])("after %s comes %s", ([before, wanted]) => {
  expect(offered({ "garden.xml": GARDEN.replace("</tagcade>", before), "boom.wav": BOOM })).toContain(wanted);
});

test("camera.x is not explained as an object's x", () => {
  expect(helpIn('<tagcade><object><draw angle="camera.x')).toContain("view");
});

test("a click picks what is drawn there, through the gaps of a tiled layer", () => {
  const scene = createGame(build.definition).draw();
  expect([itemAt(scene, 140, 30), itemAt(scene, 125, 5), itemAt(scene, 25, 25)]).toMatchObject([
    { name: "hero" },
    { name: "rain" },
    { name: "rain" },
  ]);
});

test("the overlay shows a hitbox that has no shape", () => {
  const game = createGame(build.definition);
  const outlines = figuresOfGame(game)(game.draw(), []).map(({ points }) => points.slice(0, 6));
  expect(outlines).toContainEqual([200, 200, 208, 200, 208, 206]);
});

describePlayground("presentation", (visit) => {
  test("a game with a sound file plays, and shows its colours, its draw and its music", async () => {
    const page = await visit();
    await openFiles(page, { "garden.xml": GARDEN, "boom.wav": BOOM });
    await live(page, "music").toBe("boom");
    await live(page, "camera.x").toBe("0");
    const swatches = () =>
      page.locator(".cm-swatch").evaluateAll((all) => all.map(({ title }) => title.slice("Change ".length)));
    await eventually(swatches).toEqual(["#e43b44", "white", "#18142580", "green", "#ff000080"]);
    await clickScene(page, 138, 30, 320);
    await textOf(page, '#origins th:text-is("draw offset") + td').toBe("100, 0");
    await textOf(page, '#origins th:text-is("hitbox") + td').toBe('size="10, 10"');
    await page.getByRole("tab", { name: "boom.wav" }).click();
    await textOf(page, "#preview figcaption").toContain("seconds");
  });
});
