import { createGame } from "@tagcade/core";
import { describe, expect, test } from "vitest";
import { loadProject } from "../src/loading/load.js";
import { moveOf } from "../src/moving/move.js";
import { shifted } from "../src/moving/shift.js";
import { reflowed } from "../src/painting/frames.js";
import { editToAddColour } from "../src/painting/palettes.js";
import { editsToDraw } from "../src/painting/rows.js";
import { painted, regionAt, resized } from "../src/painting/strokes.js";
import { subjectAt } from "../src/painting/subject.js";
import { tagsOf } from "../src/text/tags.js";
import { SHIPPED, shippedProject } from "./shipped.js";
import { applied, typed } from "./typed.js";

const WINDOW = '<window name="W" width="99" height="99"/>';

function subjectIn(given) {
  const { project, tags, file, offset } = typed(
    typeof given === "string" ? `<tagcade>${WINDOW}${given}</tagcade>` : given,
  );
  const after = (edits) =>
    [...applied(project, edits).files.values()].at(-1).replace(/^<tagcade><window[^>]*>|<\/tagcade>$/g, "");
  return { subject: subjectAt(tags, file, offset), tags, after };
}

describe("painting", () => {
  const dot = (symbol: string) => (cells) => painted(cells, [[1, 1]], symbol);
  const size = (columns: number, rows: number) => (cells) => resized(cells, columns, rows);

  test.for([
    [
      "bare rows, and keeps a comment",
      "<bitmap>¦\n  *. <!-- eyes -->\n  *.\n</bitmap>",
      dot("*"),
      "<bitmap>\n  *. <!-- eyes -->\n  **\n</bitmap>",
    ],
    [
      "rows in tags",
      "<bitmap><row> *. </row><row>¦*.</row></bitmap>",
      dot("*"),
      "<bitmap><row> *. </row><row>**</row></bitmap>",
    ],
    [
      "a symbol that XML keeps for itself",
      "<bitmap>¦&amp;. &amp;.</bitmap>",
      dot("<"),
      "<bitmap>&amp;. &amp;&lt;</bitmap>",
    ],
    ["rows in CDATA", "<bitmap>¦<![CDATA[<. <.]]></bitmap>", dot("&"), "<bitmap><![CDATA[<. <&]]></bitmap>"],
    ["symbols of several code points", "<bitmap>¦👍🏽. 👍🏽.</bitmap>", dot("é"), "<bitmap>👍🏽. 👍🏽é</bitmap>"],
    ["more rows, under the last", "<bitmap>¦\n  *\n</bitmap>", size(2, 2), "<bitmap>\n  *.\n  ..\n</bitmap>"],
    [
      "a row in CDATA in its tag",
      "<bitmap>¦<row>**</row><row><![CDATA[**]]></row></bitmap>",
      dot("."),
      "<bitmap><row>**</row><row><![CDATA[*.]]></row></bitmap>",
    ],
    [
      "beside a comment in a row",
      "<bitmap>¦<row>*<!-- eye --></row></bitmap>",
      size(2, 1),
      "<bitmap><row>*.<!-- eye --></row></bitmap>",
    ],
    [
      "a row that a comment splits",
      "<bitmap>¦<row>*<!-- -->*</row></bitmap>",
      size(3, 1),
      "<bitmap><row>**.</row></bitmap>",
    ],
    ["more rows, on one line", "<bitmap>¦* *</bitmap>", size(1, 3), "<bitmap>* * .</bitmap>"],
    [
      "fewer rows",
      "<bitmap>¦\n  <row>**</row>\n  <row>**</row>\n</bitmap>",
      size(1, 1),
      "<bitmap>\n  <row>*</row>\n</bitmap>",
    ],
    ["a bitmap with no rows yet", '<bitmap ¦scale="2"/>', size(2, 2), '<bitmap scale="2">\n  ..\n  ..\n</bitmap>'],
    ["a row that is an attribute", '<bitmap ¦row="*"/>', size(1, 2), "<bitmap>\n  *\n  .\n</bitmap>"],
  ])("writes %s", ([, before, change, wanted]) => {
    const { subject, after } = subjectIn(`<object>${before}</object>`);
    expect(after(editsToDraw(subject.tag, subject.rows, change(subject.cells)))).toBe(`<object>${wanted}</object>`);
  });

  test("keeps a map's spaces and short rows, and finds rows in a part", () => {
    const { subject, after } = subjectIn({
      "a.xml": '<tagcade><group name="g"><map>¦<include path="b.xml"/></map></group></tagcade>',
      "b.xml": "<part><row> # </row><row></row><row>#</row></part>",
    });
    expect(after(editsToDraw(subject.tag, subject.rows, dot("#")(subject.cells)))).toBe(
      "<part><row> # </row><row>.#</row><row>#</row></part>",
    );
  });

  test("offers a bitmap the game's palette, its group's and its own, and its group's rows", () => {
    const { subject } = subjectIn(`<palette>r red g #0f0</palette>
      <group name="g"><bitmap palette="b blue" color="yellow">rg</bitmap><member><bitmap ¦palette="r #800"/></member></group>`);
    expect(subject.brushes.map(({ symbol, label }) => `${symbol} ${label}`)).toEqual([
      ". Erase",
      "* #ffff00",
      "r #880000",
      "g #00ff00",
      "b #0000ff",
    ]);
    expect(subject.cells).toEqual([["r", "g"]]);
  });

  test("offers a map its own members, with their looks, and none of an inner map", () => {
    const { subject } = subjectIn(`<palette>r red</palette><sheet name="s" cell="1, 1">*r</sheet>
      <group name="level"><map>¦#</map><rectangle color="blue"/>
        <group name="walls" symbol="# ="/><object name="hero" symbol="@"><image sheet="s" frames="1"/></object>
        <group name="inner"><map>o</map><member symbol="o"/></group></group>`);
    expect(subject.brushes).toMatchObject([
      { symbol: "." },
      { symbol: "#", label: "walls", layers: [{ colour: "#0000ff" }], isSingle: false },
      { symbol: "=", label: "walls" },
      { symbol: "@", label: "hero", layers: [{ picture: [["#ff0000"]] }], isSingle: true },
    ]);
  });

  test.for([
    ["<palette>r red</palette>", "<palette>r red  b #123456</palette>"],
    ["", "\n<palette>r #123456</palette>"],
  ])("adds a colour to %j under a free symbol", ([palette, wanted]) => {
    const object = '<object><bitmap¦ palette="g red">*</bitmap></object>';
    const { subject, tags, after } = subjectIn(palette + object);
    expect(after([editToAddColour(subject.tag, tags.all, "#123456").edit])).toBe(wanted + object.replace("¦", ""));
  });

  test("lays a symbol's members over each other, and names it after the one that is most its own", () => {
    const member = (name: string, symbols: string, colour: string) =>
      `<group name="${name}" symbol="${symbols}"><circle color="${colour}"/></group>`;
    const { subject } = subjectIn(
      `<group name="rink"><map>x</map><map>¦x</map>${member("ice", "- x", "blue")}${member("ring", "x", "red")}${member("shade", "- x #", "black")}</group>`,
    );
    expect(subject.title).toBe("map rink 2 of 2");
    expect(subject.brushes[2]).toMatchObject({
      symbol: "x",
      label: "ring",
      layers: [{ colour: "#0000ff" }, { colour: "#ff0000" }],
    });
  });

  test.for([
    [3, "abc d.."],
    [1, "a b c d"],
  ])("keeps the numbers of a sheet's frames at a width of %i", ([columns, wanted]) => {
    const sheet = reflowed([[..."ab"], [..."cd"]], { width: 1, height: 1, margin: 0, spacing: 0 }, columns);
    expect(sheet.map((row) => row.join("")).join(" ")).toBe(wanted);
  });

  test("fills what is joined, and no more", () => {
    const cells = [".#.", ".#.", "..#"].map((row) => [...row]);
    expect(
      painted(
        cells,
        regionAt(cells, [0, 0], () => true),
        "o",
      ).map((row) => row.join("")),
    ).toEqual(["o#.", "o#.", "oo#"]);
  });

  test.for(SHIPPED.filter(({ file }) => file.endsWith(".xml")))(
    "has a brush for every symbol of $name",
    async ({ file }) => {
      const tags = tagsOf(await shippedProject(file), file, []);
      const strays = tags.all
        .filter(({ type }) => ["bitmap", "sheet", "map"].includes(type))
        .flatMap((tag) => {
          const { cells = [], brushes = [] } = subjectAt(tags, tag.file, tag.element.from + 1) ?? {};
          const known = new Set([" ", ...brushes.map(({ symbol }) => symbol)]);
          return cells.flat().filter((symbol) => !known.has(symbol));
        });
      expect([...new Set(strays)]).toEqual([]);
    },
  );
});

describe("dragging", () => {
  test.for([
    ["20", "25"],
    ["-2.3", "2.7"],
    ["window.width / 2", "window.width / 2 + 5"],
    ["a - 7", "a - 2"],
    ["a-5", "a"],
    ["a * -2", "a * -2 + 5"],
    ["1e-3", "1e-3 + 5"],
    ["a + 2 * 3", "a + 2 * 3 + 5"],
    ["a > b + 1", "(a > b + 1) + 5"],
    ["(a) > (0)", "((a) > (0)) + 5"],
    ["if(a > 1, 2, 3)", "if(a > 1, 2, 3) + 5"],
  ])("by 5 makes %s into %s", ([before, after]) => {
    expect(shifted(before, 5)).toBe(after);
  });

  async function dragged(project, name: string, steps, play = (_) => {}) {
    const start = async (each) => {
      const { loaded } = await loadProject(each, []);
      const game = createGame(loaded.definition);
      play(game);
      return { loaded, game };
    };
    const { loaded, game } = await start(project);
    const object = loaded.definition.objects.find((each) => each.name === name);
    const move = moveOf(object, loaded.originsOf(name), game, tagsOf(project, project.main, []), loaded.tree);
    const moved = applied(project, move.editsFor(steps));
    return {
      step: move.step,
      text: moved.files.get(project.main),
      was: game.find(name),
      game: (await start(moved)).game,
    };
  }
  const gameOf = (inside: string) => typed(`<tagcade>${WINDOW}<variables tile="8"/>${inside}</tagcade>`).project;
  const DOT = '<circle radius="1"/>';

  test.for([
    `<object name="a" x="1" cy="tile">${DOT}</object>`,
    `<object name="a" position="max(1, 2), 3">${DOT}</object>`,
    `<object name="a"><position x="1"><y>2</y></position>${DOT}</object>`,
    `<object name="a"><position>1, 2</position>${DOT}</object>`,
    `<object name="a" y="1"><x><random min="1" max="9"/></x>${DOT}</object>`,
    `<object name="a">${DOT}</object>`,
    `<group name="g" y="4">${DOT}<member name="a" x="1"/></group>`,
    `<group name="g" count="3" gap="9, 0">${DOT}</group>`,
    `<object name="w" x="1" y="1"><grid columns="2" rows="2">${DOT}</grid></object>`,
  ])("moves what %s makes", async (inside) => {
    const name = inside.includes("count") ? "g.2" : inside.includes("grid") ? "w.2.2" : "a";
    const { was, game } = await dragged(gameOf(inside), name, [5, -3]);
    expect(game.find(name).x - was.x).toBeCloseTo(5);
    expect(game.find(name).y - was.y).toBeCloseTo(-3);
  });

  const LEVEL = `<group name="room"><map gap="tile, tile">o.o ...</map><map gap="4, 4">... .oo</map>${DOT}<group name="coins" symbol="o"/></group>
    <state name="on" shows="room"><input button="n"><load object="room">2</load></input></state>`;

  test("moves a member's symbol on the map that is present", async () => {
    const first = await dragged(gameOf(LEVEL), "coins.2", [-1, 1]);
    expect([first.step, first.text]).toEqual([[8, 8], expect.stringContaining(">o.. .o.<")]);
    const second = await dragged(gameOf(LEVEL), "coins.1", [0, -1], (game) => [game.press("n"), game.step()]);
    expect([second.step, second.text]).toEqual([[4, 4], expect.stringContaining(">.o. ..o<")]);
  });

  test("refuses a tile that is taken, or off the map", async () => {
    await expect(dragged(gameOf(LEVEL), "coins.1", [2, 0])).rejects.toThrow('taken, by a "o"');
    await expect(dragged(gameOf(LEVEL), "coins.1", [-1, 0])).rejects.toThrow("off the map");
  });

  test.for(["frogger", "pong", "invaders", "corona"])("moves the last object of %s", async (name) => {
    const project = await shippedProject(`${name}.xml`);
    const last = (await loadProject(project, [])).loaded.definition.objects.at(-1).name;
    const { was, game } = await dragged(project, last, [7, -2]);
    expect([game.find(last).x - was.x, game.find(last).y - was.y].map(Math.round)).toEqual([7, -2]);
  });
});
