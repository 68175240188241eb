import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { encode } from "fast-png";
import { afterAll, describe, expect, test } from "vitest";
import { loadGame } from "../src/index.js";
import { loadGameFile } from "../src/node.js";
import { faults, refusal } from "./loading.js";

const label = objectXml("café", {
  sprite: "<sprite><text><content>5 €</content><size>8</size></text></sprite>",
  at: [5, 6],
});
const clean = gameXml([label], { keys: { space: "<pop/>" } });
const utf16 = Buffer.from(`\ufeff${clean}`, "utf16le");
const placeless = (value: unknown) => JSON.stringify(value, (key, part) => (key === "source" ? undefined : part));

test.each<[string, string | Uint8Array, string[]]>([
  ["a byte-order mark and CRLF", Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`), []],
  ["a string with a byte-order mark and CR", `\ufeff${clean.replaceAll("\n", "\r")}`, []],
  ["UTF-16LE", utf16, []],
  ["UTF-16BE", Buffer.from(utf16).swap16(), []],
  [
    "Windows-1252 after blank lines",
    Buffer.from(`\n\n<?xml version="1.0" encoding="windows-1252"?>${clean.replace("€", "\x80")}`, "latin1"),
    [],
  ],
  ["UTF-8 that declares UTF-16", Buffer.from(`<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE game>${clean}`), []],
  ["comments, CDATA and references in a value", clean.replace("<x>5", "<x>\n 2 <!-- c --><![CDATA[+]]> &#51;\n"), []],
  [
    "unquoted attributes",
    clean.replace('"space"', "space").replace('object="café"', "object=café"),
    ["unquoted-attribute"],
  ],
  [
    "words in another case",
    clean.replace("space", "Space").replace("true", "TRUE").replace("black", "Black"),
    ["word-case", "word-case", "word-case"],
  ],
  [
    "children out of order",
    clean.replace(/(<sprite>.*<\/velocity>)(<collisions>.*<\/collisions>)/, "$2$1"),
    ["child-order"],
  ],
])("%s: the same game as the clean file", async (_, input, codes) => {
  const { definition, warnings } = await loadGame(input);
  expect(placeless(definition)).toBe(placeless((await loadGame(clean)).definition));
  expect(warnings.map(({ code }) => code)).toEqual(codes);
});

test("Latin-1 that is not declared is refused at its first letter, with the text to quote", async () => {
  const { diagnostics, sources } = await refusal(loadGame(Buffer.from(clean.replaceAll("\n", "\r"), "latin1")));
  expect(diagnostics).toMatchObject([{ code: "bad-encoding", line: 4, column: 18 }]);
  expect(sources.get("game.xml")?.split("\n")[3]).toMatch(/^<object/);
});

const png = encode({ width: 2, height: 1, data: new Uint8Array(8) });
const showing = (path: string) =>
  gameXml([objectXml("a", { sprite: `<sprite><image><path>${path}</path></image></sprite>` })]);

describe("a path", () => {
  test.each([
    ["top/games/g.xml", ["top/games/art/a.png", "top/art/a.png"]],
    ["g.xml", ["art/a.png", "../art/a.png"]],
    ["https://example.test/games/g.xml", ["https://example.test/games/art/a.png", "https://example.test/art/a.png"]],
  ])("is looked for beside %s, then in the root", async (path, tried) => {
    const asked: string[] = [];
    const read = async (file: string) => (asked.push(file) === 2 ? png : undefined);
    const { files, warnings } = await loadGame(showing("art\\a.png"), { path, read });
    expect(asked).toEqual(tried);
    expect(files).toEqual([path, tried[1]]);
    expect(warnings).toMatchObject([{ code: "backslash-path" }]);
  });

  test.each(["/a.png", "C:/a.png", "file:a.png", "../../a.png", "../../topmost/a.png"])(
    "%s is refused unread",
    async (path) => {
      const read = () => Promise.reject(new Error("it was read"));
      expect(await faults(showing(path), { path: "top/games/g.xml", read })).toMatchObject([{ code: "refused-path" }]);
    },
  );
});

describe("on disk", () => {
  const folder = mkdtempSync(join(tmpdir(), "loader-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const games = join(folder, "top", "games");
  mkdirSync(games, { recursive: true });
  writeFileSync(join(folder, "outside.png"), png);
  symlinkSync(join(folder, "outside.png"), join(games, "link.png"));
  writeFileSync(join(games, "g.xml"), showing("link.png"));
  const codes = async (...load: Parameters<typeof loadGameFile>) =>
    (await refusal(loadGameFile(...load))).diagnostics.map(({ code }) => code);

  test("a link is followed only while it stays under the root", async () => {
    expect(await codes(join(games, "g.xml"))).toEqual(["refused-path"]);
    expect((await loadGameFile(join(games, "g.xml"), { root: folder })).definition.pictures).toMatchObject([
      { width: 2 },
    ]);
  });

  test("a missing file, a folder and a file too large are load errors", async () => {
    expect(await codes(join(games, "none.xml"))).toEqual(["missing-file"]);
    expect(await codes(games)).toEqual(["unreadable-file"]);
    expect(await codes(join(games, "g.xml"), { limits: { fileBytes: 10 } })).toEqual(["file-limit"]);
  });

  test("a failed load lists the files that it looked for", async () => {
    writeFileSync(join(games, "h.xml"), showing("later.png"));
    expect((await refusal(loadGameFile(join(games, "h.xml")))).files).toContain(join(games, "later.png"));
  });
});
