import { createGame } from "@tagcade/core";
import { loadGame } from "@tagcade/loader";
import { SAVED_GAME } from "@tagcade/testing/saved";
import { expect, test } from "vitest";
import { figuresOfGame } from "../src/display/figures.js";
import { createOutline } from "../src/inspector/outline.js";
import { isReplay } from "../src/intake/sort-out.js";
import { notingReaders } from "../src/loading/marks.js";
import { givenOf, offered } from "./typed.js";

const files = new Map(Object.entries(SAVED_GAME).map(([path, content]) => [path, Buffer.from(content)]));
const { readers, marks } = notingReaders();
const options = { path: "lawn.xml", read: async (path) => files.get(path), plugins: [readers], origins: true };
const loaded = await loadGame(SAVED_GAME["lawn.xml"], options);

test.for([
  ['<group kind="', ["coin", "player"]],
  ['<group layer="', ["Ground", "Things", "Attic"]],
  ['<object><image tag="', ["walk"]],
  ['<group><map path="', ["maps/lawn.tmx"]],
  ['<sheet path="', ["art/tiles.png", "art/hero.aseprite"]],
  ['<state><show object="', ["level", "coins", "ghosts", "hero"]],
])("after %s comes %s", ([before, wanted]) => {
  const text = SAVED_GAME["lawn.xml"].replace("</tagcade>\n", before);
  expect(offered({ ...Object.fromEntries(files), "lawn.xml": text }, { marks })).toEqual(wanted);
});

test("the outline finds a member and a map's group, and shows no placeholder", () => {
  const outline = createOutline(loaded);
  expect(outline.byName("coins.2").objects).toMatchObject([{ name: "coins.2" }]);
  expect([...outline.namesUnder(outline.byName("level"))]).toEqual(["coins.1", "coins.2", "hero"]);
});

test("the overlay has one box for each member, and none for the map", () => {
  const game = createGame(loaded.definition);
  expect(figuresOfGame(game)(game.draw(), [])).toHaveLength(3);
});

test.for([
  ['{ "format": 2, "events": [] }', [], true],
  ['{ "tilewidth": 8 }', [], false],
  ['{ "type": "template" }', [], false],
  ["{ cut", [], true],
  ["{ cut", ["maps/a.json"], false],
])("%s, where %s is asked for, is a replay: %s", async ([text, wanted, verdict]) => {
  expect(await isReplay(givenOf({ "a.json": text })[0], wanted)).toBe(verdict);
});
