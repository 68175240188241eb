import { cellWidth } from "@tagcade/renderer-terminal";
import { rectangleAt, sceneOf, textAt } from "@tagcade/testing/scene";
import { describe, expect, it } from "vitest";
import { emulate, shown } from "./fake-terminal.js";

const linesOf = async (items, options = {}) => (await shown(sceneOf(items), options)).lines().filter(Boolean);

describe("text", () => {
  it("is real characters, in its colour, over what is behind it", async () => {
    const { cell, lines } = await shown(
      sceneOf([rectangleAt([200, 100, 400, 100], "#0000ff"), textAt("GO ON", 300, 142, 20, "#ffff00")]),
    );
    expect(lines()[7].indexOf("GO ON")).toBe(30);
    expect(cell(30, 7)).toEqual({ glyph: "G", foreground: "#ffff00", background: "#0000ff" });
  });

  it.each([8, 20, 60])("keeps a label and its value side by side at size %i", async (size) => {
    const items = [textAt("SCORE", 10, 10, size), textAt("120", 10 + 2.9 * size, 10, size)];
    expect((await linesOf(items))[0].trim()).toBe("SCORE 120");
  });

  it("stays on the screen, and off its neighbours", async () => {
    const items = [textAt("LIVES", 750, 470, 6), textAt("3", 790, 470, 6), textAt("HIGH SCORE", 700, 470, 6)];
    expect((await linesOf(items)).map((line) => line.trim())).toEqual(["HIGH SCORE LIVES 3"]);
  });

  it.each([0, 200, 455])("gives close lines a row each, in order, from y = %i", async (y) => {
    const items = ["one", "two", "three"].map((text, index) => textAt(text, 300, y + 8 * index, 8));
    expect(await linesOf(items)).toEqual(["one", "two", "three"].map((text) => " ".repeat(30) + text));
  });

  it("is lightened where it would be too dark to read", async () => {
    const { cell } = await shown(sceneOf([textAt("0", 300, 0, 20, "#0000ff")]));
    expect(cell(30, 0).foreground).toBe("#6666ff");
  });

  it("centres a big title in its box", async () => {
    expect(await linesOf([textAt("PONG", 200, 100, 200)])).toEqual([`${" ".repeat(38)}PONG`]);
  });

  it("ends in an ellipsis when the screen is too narrow", async () => {
    expect(await linesOf([textAt("press space to start", 100, 100)], { columns: 12 })).toContain("press space…");
  });

  it("is hidden outside the window and under a panel, and has no shadow", async () => {
    const covered = [textAt("under", 300, 100), rectangleAt([200, 0, 400, 200], "#000080")];
    const shadowed = [textAt("TITLE", 302, 302), textAt("TITLE", 300, 300)];
    const lines = await linesOf([textAt("away", 900, 10), ...covered, ...shadowed]);
    expect(lines.map((line) => line.trim())).toEqual(["TITLE"]);
  });

  it("takes its panel along when it is wider than that", async () => {
    const items = [rectangleAt([380, 100, 40, 20]), textAt("CONTINUE", 384, 107, 8, "#000000")];
    expect((await shown(sceneOf(items))).cell(36, 5)).toEqual({
      glyph: "C",
      foreground: "#000000",
      background: "#ffffff",
    });
  });

  it("gives a wide character two cells, and leaves none of it behind", async () => {
    const { show, lines, cell } = emulate();
    await show(sceneOf([{ ...textAt("青蛙e\u0301!", 300, 0), width: 60 }]));
    expect([30, 32, 34, 35].map((column) => cell(column, 0).glyph)).toEqual(["青", "蛙", "e\u0301", "!"]);
    await show(sceneOf([{ ...textAt("a蛙", 300, 0), width: 30 }]));
    expect(lines()[0].trim()).toBe("a蛙");
  });
});

describe("a grapheme", () => {
  it.each([
    ["किताब", 5],
    ["क्षि", 3],
    ["கொ", 2],
    ["น้ำ", 2],
    ["ｶﾞ", 2],
    ["한".normalize("NFD"), 2],
    ["👨‍👩‍👧🇯🇵❤️", 6],
    ["e\u0301\u200b\x1b", 2],
    [`क${"ा".repeat(99)}`, 1],
  ])("of %s adds up to %i cells", (text, width) => {
    expect(cellWidth(text)).toBe(width);
  });

  it.each(["किताब", "क्षितिज", "น้ำดี", "ｶﾞｷﾞ"])("of %s is shown whole, and leaves nothing behind", async (word) => {
    const { show, text } = emulate();
    await show(sceneOf([textAt(`${word}!`, 300, 0)]));
    expect(text().trim()).toBe(`${word}!`);
    await show(sceneOf([textAt("ab", 300, 0)]));
    expect(text().trim()).toBe("ab");
  });

  it("is not cut by an ellipsis, or by the end of a notice's line", async () => {
    expect(await linesOf([textAt("abcdक्षिz", 100, 100)], { columns: 7 })).toContain("abcd  …");
    const { renderer, flush, lines } = emulate({ columns: 8 });
    renderer.notice("abcdक्षिz");
    await flush();
    expect(lines().slice(0, 2)).toEqual([" abcd", " क्षिz"]);
  });
});

describe("a notice", () => {
  it("lies over the game, wrapped and safe, until it is cleared", async () => {
    const { renderer, show, flush, lines, text } = emulate({ columns: 24 });
    await show(sceneOf([textAt("playing", 300, 300)]));
    const before = text();
    renderer.notice("game.xml:3:5: error: unknown tag\n  <a\x1b[2J>\n   ^");
    await flush();
    expect(lines().slice(0, 4)).toEqual([" game.xml:3:5: error:", " unknown tag", "   <a␛[2J>", "    ^"]);
    expect(text()).toContain("playing");
    renderer.notice(undefined);
    await flush();
    expect(text()).toBe(before);
  });

  it("shows before there is any scene", async () => {
    const { renderer, flush, text } = emulate();
    renderer.notice("no game yet");
    await flush();
    expect(text()).toContain("no game yet");
  });
});
